"""The prompts, layout and limit of a run, for the tasks that an export gives other harnesses."""

import shutil
from collections.abc import Sequence
from pathlib import Path

from cartobench.config.maps import MapModel
from cartobench.config.server import Server
from cartobench.engine.types import Message
from cartobench.export.manifest import Turn
from cartobench.export.test_sets import HARDER, ItemSet
from cartobench.geo.methods.answering import Study
from cartobench.maps.examples import Opening, draw_examples
from cartobench.maps.layouts import MapScene
from cartobench.maps.prompts import prompt_texts
from cartobench.places.sqlite import SqliteStore
from cartobench.runs import Run


class Prompts:
    """Where the run's models differ, those of its first model on a server, or else its first."""

    def __init__(self, run: Run) -> None:
        self._run, maps = run, run.params.maps
        models = sorted(maps.models, key=lambda model: model.server is None)
        model = next(iter(models), MapModel(id="any"))
        servers = [each.server for each in (*models, *run.params.geo.models) if each.server]
        self.main = prompt_texts(maps)[maps.main_name]
        self.layout, self.tile_edge = model.layouts[0], model.tile_edge
        self.max_tokens = (
            servers[0].most_tokens if servers else Server.model_fields["max_tokens"].default
        )

    def openings(self, items: ItemSet, export: Path) -> dict[str, list[Turn]]:
        """What goes before a question, by category. The examples' pictures go into `export`."""
        rows, maps = items.rows, self._run.params.maps
        if rows["study"].iloc[0] == "geo":
            return {"": _turns(self._closed_book(items), export, items.name)}
        openings = {}
        for category, of_kind in rows.groupby("category"):
            train = of_kind[of_kind["split"] == "train"]
            count = min(maps.examples, len(train)) if items.name == HARDER else maps.examples
            opening = Opening(maps.system_prompt or "", draw_examples(of_kind, count))
            messages = opening.messages(self.main, self.layout, self.tile_edge)
            openings[category] = _turns(messages, export, f"{items.name}/examples/{category}")
        return openings

    def _closed_book(self, items: ItemSet) -> Sequence[Message]:
        assert self._run.places is not None
        with SqliteStore.open(self._run.places / "places.sqlite") as store:
            study = Study(items.rows, store, self._run.params.geo)
            return study.prompts.of("closed_book", items.rows["language"].iloc[0]).opening


def _turns(messages: Sequence[Message], export: Path, stem: str) -> list[Turn]:
    turns = []
    for number, message in enumerate(messages):
        paths = message.scene.paths if isinstance(message.scene, MapScene) else ()
        names = [f"{stem}{number}-{place}.png" for place in range(len(paths))]
        for path, name in zip(paths, names, strict=True):
            (export / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, export / name)
        turns.append(Turn(role=message.role, text=message.text, images=names))
    return turns
