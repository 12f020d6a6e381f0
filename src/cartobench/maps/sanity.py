"""The cat-or-dog check: can the model answer an easy question about a picture at all?"""

from pathlib import Path

import pandas as pd
from tqdm import tqdm

from cartobench.config.maps import Sanity
from cartobench.config.models import ModelSpec
from cartobench.engine.answers import as_answers
from cartobench.engine.registry import each_draw
from cartobench.engine.types import Model
from cartobench.maps.layouts import MapScene
from cartobench.maps.pets import pet_photos
from cartobench.maps.prompts import CAT_PROMPT
from cartobench.records import write_records


def write_sanity(spec: ModelSpec, settings: Sanity, seed: int, out: Path) -> None:
    photos = pet_photos(settings.folder, settings.photos, seed, settings.url)
    scenes = [MapScene((Path(image),), "separate", spec.tile_edge) for image in photos["image"]]
    # A local forward pass is the same every time.
    asked = spec if spec.server else spec.model_copy(update={"repeats": 1})
    write_records(pd.concat(each_draw(asked, lambda model: _ask(model, spec, photos, scenes))), out)


def _ask(
    model: Model, spec: ModelSpec, photos: pd.DataFrame, scenes: list[MapScene]
) -> pd.DataFrame:
    rows = tqdm(model.forward(scenes, [CAT_PROMPT]), spec.label, len(photos), mininterval=2)
    return as_answers((reply for (reply,) in rows), model.identity).assign(
        study="maps",
        experiment="sanity",
        model=spec.label,
        source="pets",
        kind="yes_no",
        question=CAT_PROMPT,
        item=photos["item"].to_numpy(),
        truth=photos["truth"].to_numpy(),
        cluster=photos["breed"].to_numpy(),
    )
