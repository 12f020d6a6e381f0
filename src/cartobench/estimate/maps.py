"""The map study's requests. Items that are not made yet are stood in for, as not cached."""

from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path

import numpy as np
import pandas as pd

from cartobench.config.maps import MapModel
from cartobench.config.params import Params
from cartobench.engine.rehearsal import Tally
from cartobench.engine.types import Model, Scene
from cartobench.estimate.task import Task, exported, rehearsed, site_count
from cartobench.images import ImageError, image_size
from cartobench.maps.examples import items_and_examples
from cartobench.maps.generation import choices, reasoning
from cartobench.maps.harder.kinds import KINDS, kind_named
from cartobench.maps.inference import forward_passes
from cartobench.maps.items import KEPT, first_sites, main_samples, read_items
from cartobench.maps.layouts import MapScene
from cartobench.maps.pets import pet_photos
from cartobench.maps.prompts import CAT_PROMPT
from cartobench.maps.showing import Showing
from cartobench.stamps import Stamp

SAMPLES = Path("data/samples")
CONTROLS, HARDER = SAMPLES / "controls.csv", SAMPLES / "harder/harder.csv"
CHART_EDGE = 600
#: Output tokens, until cached replies tell.
YES_OR_NO, A_CHOICE, REASONING = 10, 10, 300
#: Pairs that are new for each test site. Other controls and cues show two.
NEW_PAIRS = {"shuffled": 0, "blanked": 1, "neighbours": 1, "lookalikes": 1}


def map_tasks(params: Params, model: MapModel) -> Iterator[Task]:
    maps, spec, showing = params.maps, model.spec, Showing.of(model, params.maps)
    if spec.server and not model.zero_shot:
        return
    made, is_current = _made_tables(params)
    protocols = [table for table in made if table.stem in maps.protocols]
    # Examples change with the sites, and so does every request that holds them.
    protocols = protocols if is_current or not maps.examples else []
    stand_ins = _stand_in_pairs(params)
    examples = stand_ins[: maps.examples]

    def tallied(
        real: Callable[[Model], object] | None, exact: bool, assumed: Callable[[Model], object]
    ) -> Tally:
        known = rehearsed(spec, real, _pixels_in) if real else Tally()
        if real and exact:
            return known
        whole = rehearsed(spec, assumed, _pixels_in, cache=False)
        left = max(0, whole.requests - len(known.cached))
        return Tally(left, left, whole.guessed_input * left / max(1, whole.requests), known.cached)

    def passes(asked: Model, items: pd.DataFrame, examples: pd.DataFrame) -> None:
        if spec.server or not asked.repeat:
            deque(forward_passes(asked, spec, items, examples, showing), 0)

    tables = [*protocols, *({CONTROLS} & set(made))]
    tally = tallied(
        (lambda asked: passes(asked, *items_and_examples(tables, showing))) if protocols else None,
        is_current and (CONTROLS in made or not (maps.controls or maps.cues)),
        lambda asked: passes(asked, first_sites(stand_ins, model.sites), examples),
    )
    yield Task.of(spec, "maps", tally, YES_OR_NO if spec.server else 1)
    if not model.zero_shot:
        return
    if sites := model.reasoning_sites:

        def reason(asked: Model, items: pd.DataFrame) -> object:
            return reasoning(asked, spec, main_samples(first_sites(items, sites)), showing, None)

        every = replace(showing, sites=None)
        tally = tallied(
            (lambda m: reason(m, items_and_examples(protocols, every)[0])) if protocols else None,
            is_current,
            lambda asked: reason(asked, stand_ins),
        )
        yield Task.of(spec, "maps, chain of thought", tally, REASONING)
    if maps.harder.count:
        table = HARDER if HARDER in made else exported(params, "harder/harder.csv")
        items = read_items([table]) if table else _stand_in_questions(params)
        items = items.groupby(["split", "condition"]).head(params.limit or len(items))
        tally = rehearsed(
            spec,
            lambda m: choices(m, spec, items, showing, 2 * sites, None),
            _pixels_in,
            bool(table),
        )
        share = min(2 * sites, maps.harder.count) / (
            min(2 * sites, maps.harder.count) + maps.harder.count
        )
        yield Task.of(spec, "harder questions", tally, round(A_CHOICE + share * REASONING))
    if maps.sanity.photos:
        yield _sanity(params, model)


def _sanity(params: Params, model: MapModel) -> Task:
    sanity = params.maps.sanity
    paths = [Path(f"photograph {number}") for number in range(sanity.photos)]
    if at_hand := bool(sanity.folder or any(Path("data/answers/maps").glob("sanity-*"))):
        paths = list(
            map(Path, pet_photos(sanity.folder, sanity.photos, params.seed, sanity.url)["image"])
        )
    scenes = [MapScene((path,), "separate", model.tile_edge) for path in paths]
    tally = rehearsed(
        model.spec, lambda m: list(m.forward(scenes, [CAT_PROMPT])), _pixels_in, at_hand
    )
    return Task.of(model.spec, "cat or dog", tally, YES_OR_NO)


def _made_tables(params: Params) -> tuple[list[Path], bool]:
    """The tables in data/ that follow from the settings, and whether they hold all the sites.

    Samples of fewer sites still tell what is cached, as more sites leave most of them unchanged.
    """
    if params.test_set:
        tables = (exported(params, f"samples/{name}.csv") for name in ("strict", "study"))
        return list(filter(None, tables)), True
    maps, wanted = params.maps, params.model_dump(mode="json")

    def settings(table: Path) -> dict[str, object]:
        stamp = Stamp.of(table)
        return stamp.settings if stamp and table.exists() else {}

    def has(table: Path, **values: object) -> bool:
        return values.items() <= settings(table).items()

    folder = Path(str(settings(SAMPLES / "strict.csv").get("charts")))
    sites = settings(folder / "sites.csv").get("sites")
    if not (
        isinstance(sites, dict)
        and has(SAMPLES / "strict.csv", seed=params.seed, test_share=maps.test_share)
        and has(folder / "sites.csv", seed=params.seed, charts=wanted["charts"])
        and sites | {"count": params.sites.count} == wanted["sites"]
        and (sites["count"] or np.inf) <= (params.sites.count or np.inf)
    ):
        return [], False
    made = [SAMPLES / "strict.csv", SAMPLES / "study.csv"]
    if sites["count"] != params.sites.count:
        return made, False
    cues = {cue: f"data/samples/without/{cue}" for cue in maps.cues}
    if has(CONTROLS, controls=maps.controls, cue_charts=cues):
        made.append(CONTROLS)
    if has(HARDER, settings=wanted["maps"]["harder"], seed=params.seed):
        made.append(HARDER)
    return made, True


def _stand_in_pairs(params: Params) -> pd.DataFrame:
    """Rows as many and as alike as the real ones will be. The protocols share their positives."""
    maps = params.maps
    sites = np.arange(max(1, site_count(params) - round(1.5 * maps.examples)))  # examples take some
    tested = sites[np.diff(np.round(np.arange(len(sites) + 1) * maps.test_share * 0.9)) > 0]
    parts = [
        pd.DataFrame({"order": sites, "protocol": protocol, "condition": "", "pair": pair})
        for protocol in maps.protocols
        for pair in ("positive", protocol)
    ]
    parts += [
        pd.DataFrame(
            {"order": tested, "protocol": "strict", "condition": name, "pair": f"{name}{n}"}
        )
        for name in [*maps.controls, *maps.cues]
        for n in range(NEW_PAIRS.get(name, 2))
    ]
    rows = pd.concat(parts, ignore_index=True)
    shown = "a|" + rows["pair"] + rows["order"].astype(str)
    return rows.assign(**dict.fromkeys(set(KEPT) - {"protocol"}, ""), shown=shown)


def _stand_in_questions(params: Params) -> pd.DataFrame:
    harder = params.maps.harder
    rows = [
        {
            "condition": f"question={kind}",
            "split": split,
            "shown": f"a|{kind} {split} {number}",
            "options": "|".join(kind_named(kind).OPTIONS),
        }
        for kind in dict.fromkeys(KINDS if harder.kinds is None else harder.kinds)
        for split in ("train", "test")
        for number in range(harder.count)
    ]
    return pd.DataFrame(rows).reindex(columns=[*KEPT, "condition", "split", "shown"], fill_value="")


def _pixels_in(scene: Scene) -> float:
    assert isinstance(scene, MapScene)
    each = [_pixels(path, scene.tile_edge) for path in scene.paths]
    return each[0] if scene.layout == "overlay" else sum(each)


@cache
def _pixels(path: Path, tile_edge: int | None) -> float:
    try:
        width, height = image_size(path)
    except ImageError:  # it is not made yet
        width = height = CHART_EDGE
    return width * height * min(1, (tile_edge or np.inf) / max(width, height)) ** 2
