"""The cat-or-dog check: can the model answer an easy question about a picture at all?"""

from functools import partial
from pathlib import Path

from tqdm import tqdm

from cartobench.config.maps import Sanity
from cartobench.config.models import ModelSpec
from cartobench.engine.answers import as_answers
from cartobench.engine.registry import open_model
from cartobench.maps.inference import scene
from cartobench.maps.pets import pet_photos
from cartobench.maps.prompts import CAT_PROMPT
from cartobench.records import write_records


def write_sanity(spec: ModelSpec, settings: Sanity, seed: int, out: Path) -> None:
    photos = pet_photos(settings.folder, settings.photos, seed, settings.url)
    model = open_model(spec)
    scenes = (partial(scene, str(image), "separate", spec.tile_edge) for image in photos["image"])
    looks = tqdm(
        model.forward(scenes, [CAT_PROMPT]), total=len(photos), desc=spec.label, mininterval=2
    )
    records = as_answers((reply for (reply,) in looks), model.identity).assign(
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
    write_records(records, out)
