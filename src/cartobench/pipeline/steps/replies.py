"""One answerer's replies to the questions about places, by each method."""

from collections.abc import Sequence
from pathlib import Path

import pandas as pd

from cartobench.config.geo import Geo, Method
from cartobench.config.models import ModelSpec
from cartobench.config.places import Places
from cartobench.geo.answering import answer_questions, open_text_model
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
    asked = read_records(questions)
    model = open_text_model(spec) if spec else None
    with open_store(places, folder) as store:
        replies = [answer_questions(asked, store, settings, way, spec, model) for way in methods]
    write_records(pd.concat(replies), out)
