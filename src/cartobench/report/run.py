"""A run's results, arranged for the report."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

import pandas as pd

from cartobench.records import SYSTEM
from cartobench.scoring.results import summarise
from cartobench.scoring.runs import Graded

#: The systems that answer the map study's main question, in the study's order.
MAIN = ("zero_shot", "chain_of_thought", "probe", "difference", "matcher", "human")
#: The study's first experiment asks this prompt.
STUDY_PROMPT = "2"

_VARIANT_KEYS = (
    *("layout", "prompt", "classifier", "samples"),
    *("system", "control", "without", "question", "task"),
)


class Run(Graded):
    def __init__(self, grades: Sequence[Path]) -> None:
        super().__init__(grades)
        self.results = summarise(self.records)
        absent = dict.fromkeys((key for key in _VARIANT_KEYS if key not in self.systems), "")
        self.systems = self.systems.assign(**absent).merge(self.results, on=list(SYSTEM))

    def experiment(self, *names: str) -> pd.DataFrame:
        """The systems of these experiments, in the order named."""
        return in_order(self.systems[self.systems["experiment"].isin(names)], "experiment", names)

    @cached_property
    def protocol(self) -> str:
        """The protocol that findings rest on."""
        protocols = set(self.experiment(*MAIN).query("experiment != 'human'")["protocol"])
        protocols = protocols or set(self.experiment("human")["protocol"])
        return next((name for name in ("strict", "by_pair", "study") if name in protocols), "")

    @cached_property
    def headline(self) -> pd.DataFrame:
        """Each model's one variant in each main experiment and protocol.

        It is chosen by name, never by score, so that the report adds no selection of its own.
        """
        systems = self.experiment(*MAIN).query("task == ''")
        model = ["experiment", "model", "source", "protocol"]
        preference = pd.DataFrame(
            {
                "skipped": systems["n"] == 0,
                "altered": ~systems["samples"].isin(["", "aligned"]),
                "prompt": systems["prompt"].map({"best": 0, STUDY_PROMPT: 1}).fillna(2),
                "layout": -systems.groupby([*model, "layout"])["n"].transform("size"),
                "classifier": systems["classifier"] != "best",
            }
        )
        ranked = systems.loc[preference.sort_values(list(preference), kind="stable").index]
        first = ranked.index[~ranked.duplicated(model) | (ranked["experiment"] == "human")]
        return systems[systems.index.isin(first)]

    @cached_property
    def leaders(self) -> pd.DataFrame:
        """The measured headline systems under the main protocol, best first."""
        systems = self.headline
        measured = systems[(systems["protocol"] == self.protocol) & (systems["n"] > 0)]
        return measured.sort_values("accuracy", ascending=False, kind="stable")

    @cached_property
    def geo(self) -> pd.DataFrame:
        systems = self.systems[self.systems["study"] == "geo"]
        systems = in_order(systems, "variant", ["", "sql", "grounded"])
        return in_order(systems, "experiment", ["closed_book", "rag", "no_model"])


def in_order(rows: pd.DataFrame, column: str, order: Sequence[str]) -> pd.DataFrame:
    """Rows sorted by a column's place in `order`, with other values last."""
    rank = {value: place for place, value in enumerate(order)}
    return rows.sort_values(column, key=lambda values: values.map(rank), kind="stable")
