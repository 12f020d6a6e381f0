"""One answerer's replies to the questions about places, by each method."""

from collections.abc import Sequence
from pathlib import Path

from cartobench.config.geo import Geo, Method
from cartobench.config.models import ModelSpec
from cartobench.config.places import Places
from cartobench.geo.methods.answering import Study
from cartobench.places.build import open_store
from cartobench.records import read_records, write_records


def write_replies(
    places: Places,
    folder: Path,
    settings: Geo,
    questions: Path,
    spec: ModelSpec | None,
    methods: Sequence[Method],
    out: Path,
) -> None:
    with open_store(places, folder) as store:
        write_records(Study(read_records(questions), store, settings).records(spec, methods), out)
