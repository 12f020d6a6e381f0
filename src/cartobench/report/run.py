"""A run's results, arranged for the report."""

import hashlib
from collections.abc import Sequence
from functools import cache, cached_property
from itertools import starmap
from pathlib import Path
from urllib.parse import urlencode

import pandas as pd

from cartobench.config.params import Params
from cartobench.languages import load_languages
from cartobench.records import SYSTEM
from cartobench.report import words
from cartobench.scoring.outcomes import outcomes_of
from cartobench.scoring.results import MEASURES, summarise
from cartobench.scoring.runs import Graded

#: The systems that answer the map study's main question, in the study's order.
MAIN = ("zero_shot", "chain_of_thought", "submission", "probe", "difference", "matcher", "human")
#: The methods of the places study whose score is a model's own, and those that are yardsticks.
BY_MODEL = ("closed_book", "submission", "tools", "sql")
YARDSTICKS = ("oracle", "grounded", "no_model")

_VARIANT_KEYS = (
    *("layout", "prompt", "classifier", "samples"),
    *("system", "control", "without", "question", "task", "charts"),
)


class ReportedRun(Graded):
    """`systems` has each one's results, its `key` in links and its `method`.

    A system is `ranked` unless it is incomplete, or is too few people, or people on other charts.
    """

    def __init__(self, grades: Sequence[Path], params: Params) -> None:
        super().__init__(grades)
        self.params = params
        self.languages = load_languages(params.geo.language_files)
        self.records["outcome"] = outcomes_of(self.records)
        self.results = summarise(self.records)
        absent = dict.fromkeys((key for key in _VARIANT_KEYS if key not in self.systems), "")
        systems = self.systems.assign(**absent).merge(self.results, on=list(SYSTEM))
        each = [system for _, system in systems.iterrows()]
        names = {code: language.name for code, language in self.languages.items()}
        too_few_people = (systems["participants"] > 0) & systems["low"].isna()
        self.systems = systems.assign(
            key=pd.Series(map(key_of, each), dtype=str),
            method=pd.Series(map(_method, each), dtype=str),
            own_prompt=pd.Series(map(_own_prompt, each), dtype=str),
            language_name=systems["language"].replace(names),
            ranked=systems["complete"] & ~too_few_people & (systems["charts"] == ""),
        )

    def experiment(self, *names: str) -> pd.DataFrame:
        """The map study's systems of these experiments, in the order named."""
        systems = self.systems[self.systems["study"] == "maps"]
        return in_order(systems[systems["experiment"].isin(names)], "experiment", names)

    def records_of(self, systems: pd.DataFrame) -> pd.DataFrame:
        return pd.concat([self.records.head(0), *(self.of(one) for _, one in systems.iterrows())])

    def parts(self, systems: pd.DataFrame, by: str, **replaced: pd.Series) -> pd.DataFrame:
        """The systems' results on each `part` of their records, which is a value of `by`."""
        records = self.records_of(systems)
        replaced = {name: values[records.index] for name, values in replaced.items()}
        # Parts are dropped afterwards, as a gap anywhere makes the whole system incomplete.
        parts = summarise(records.assign(part=as_text(records, by), **replaced), ["part"])
        parts = parts[parts["part"] != ""]
        labels = systems.drop(columns=list(MEASURES))
        return labels.merge(parts.astype(dict.fromkeys(SYSTEM, str)), on=list(SYSTEM)).assign(by=by)

    @cached_property
    def keys(self) -> pd.Series:
        """Each record's system."""
        return self.records[list(SYSTEM)].merge(self.systems[[*SYSTEM, "key"]], how="left")["key"]

    @cached_property
    def test_sets(self) -> str:
        """A sentence that cites each test set by version and hash."""
        firsts = self.systems.query("test_set != ''").drop_duplicates("test_set")
        harder = (firsts["experiment"] == "harder") | (firsts["task"] != "")
        maps = ("maps (" + firsts["protocol"].mask(harder, "harder") + ")").str.replace(" ()", "")
        sets = sorted(
            maps.mask(firsts["study"] == "geo", firsts["language_name"]) + " " + firsts["test_set"]
        )
        return f"Test sets: {', '.join(sets)}." if sets else ""

    def in_words(self, column: str) -> pd.Series:
        """Each record's `truth` or `parsed` reply, with its unit."""
        records = self.records
        rows = zip(records["kind"], as_text(records, column), records["images"] != "", strict=True)
        return pd.Series(starmap(cache(words.truth), rows), records.index, dtype=str)

    @cached_property
    def truths(self) -> pd.Series:
        worded = as_text(self.records, "answer")
        return worded.mask(worded == "", self.in_words("truth"))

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
        main_prompt = self.params.maps.main_name
        preference = pd.DataFrame(
            {
                "skipped": systems["n"] == 0,
                "altered": ~systems["samples"].isin(["", "aligned"]),
                "prompt": systems["prompt"].map({"best": 0, main_prompt: 1}).fillna(2),
                "layout": -systems.groupby([*model, "layout"])["n"].transform("size"),
                "classifier": systems["classifier"] != "best",
            }
        )
        ranked = systems.loc[preference.sort_values(list(preference), kind="stable").index]
        first = ranked.index[~ranked.duplicated(model) | (ranked["experiment"] == "human")]
        return systems[systems.index.isin(first)]

    @cached_property
    def contenders(self) -> pd.DataFrame:
        """The headline systems under the main protocol: best first, then those with no rank."""
        systems = self.headline[self.headline["protocol"] == self.protocol]
        return systems.sort_values(["ranked", "accuracy"], ascending=False, kind="stable")

    @cached_property
    def leaders(self) -> pd.DataFrame:
        return self.contenders[self.contenders["ranked"]]

    @cached_property
    def geo(self) -> pd.DataFrame:
        """The systems of the places study, on the clean wordings."""
        systems = self.systems.query("study == 'geo' and protocol == ''")
        return in_order(systems, "method", [*BY_MODEL, *YARDSTICKS])

    @cached_property
    def geo_models(self) -> pd.DataFrame:
        return self.geo[self.geo["method"].isin(BY_MODEL)]

    @cached_property
    def geo_headline(self) -> pd.DataFrame:
        """Models under the built-in prompts. Retrieval is by tools wherever they were run."""
        systems = self.geo_models.query("own_prompt == ''")
        has_tools = systems["model"].isin(systems.query("method == 'tools'")["model"])
        return systems[~(has_tools & (systems["method"] == "sql"))]


def key_of(system: pd.Series) -> str:
    """A short name for links, which stays the same from run to run."""
    return hashlib.sha256("\0".join(system[field] for field in SYSTEM).encode()).hexdigest()[:8]


def link(*systems: pd.Series, **filters: str) -> str:
    """The page's address of the records of these systems that have these values."""
    chosen = [("system", key_of(system)) for system in systems]
    return f"#records?{urlencode([*chosen, *filters.items()])}"


def as_text(records: pd.DataFrame, column: str) -> pd.Series:
    """A column as links and breakdown.csv spell it; empty where records lack it."""
    return records.reindex(columns=[column])[column].astype("string").fillna("").astype(str)


def in_order(rows: pd.DataFrame, column: str, order: Sequence[str]) -> pd.DataFrame:
    """Rows sorted by a column's place in `order`, with other values last."""
    rank = {value: place for place, value in enumerate(order)}
    return rows.sort_values(column, key=lambda values: values.map(rank), kind="stable")


def _method(system: pd.Series) -> str:
    if system["experiment"] in ("rag", "rule_assisted"):
        return str(system["variant"].partition("/")[0] or "tools")
    return str(system["system"] or system["experiment"])


def _own_prompt(system: pd.Series) -> str:
    """The name of a project's prompt for the places study; empty for the built-in one."""
    if system["study"] != "geo":
        return ""
    retrieves = system["experiment"] in ("rag", "rule_assisted")
    return str(system["variant"].partition("/")[2] if retrieves else system["variant"])
