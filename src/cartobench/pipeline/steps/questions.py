"""The run's questions about places."""

from pathlib import Path

from cartobench.config.geo import Geo
from cartobench.config.places import Places
from cartobench.geo.questions.table import make_questions
from cartobench.places.build import open_store
from cartobench.records import write_records


def write_questions(places: Places, folder: Path, settings: Geo, seed: int, out: Path) -> None:
    named = places.region_name or (places.grid3 and places.grid3.state)
    settings = settings.model_copy(update={"region": settings.region or named})
    with open_store(places, folder) as store:
        write_records(make_questions(settings, store, seed, places.name), out)
