"""Finding systems in a run's graded records, and choosing which of them to compare."""

import hashlib
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import pandas as pd

from cartobench.errors import UserError
from cartobench.records import SYSTEM, as_records, read_records
from cartobench.scoring.compare import corrected, name_of, paired_or_noted

GRADES_FOLDER = Path("data/grades")


class Graded:
    """Graded records, and a table of their systems with a column for each key of `variant`."""

    def __init__(self, paths: Sequence[Path]) -> None:
        empty = as_records(pd.DataFrame(columns=["score", "grade", "parsed"]))
        parts = [part for part in map(read_records, sorted(paths)) if len(part)]
        self.records = pd.concat(parts or [empty], ignore_index=True)
        self._rows = self.records.groupby(list(SYSTEM)).indices
        systems = pd.DataFrame(sorted(self._rows), columns=list(SYSTEM), dtype=str)
        keys = pd.DataFrame([variant_keys(variant) for variant in systems["variant"]]).fillna("")
        self.systems = systems.join(keys.drop(columns=list(SYSTEM), errors="ignore"))

    def of(self, system: pd.Series) -> pd.DataFrame:
        return self.records.iloc[self._rows[tuple(system[field] for field in SYSTEM)]]

    def select(self, selector: str) -> pd.DataFrame:
        """Systems that match every comma-separated `field=value`, or bare value, in any case."""
        found = self.systems
        for term in filter(None, (part.strip() for part in selector.split(","))):
            field, _, value = (part.strip().casefold() for part in term.rpartition("="))
            if field and field not in found:
                raise UserError(f"'{term}': there is no field {field}. Use {', '.join(found)}.")
            matches = self.systems[[field] if field else list(found)].map(str.casefold).eq(value)
            # A bare value belongs to the first field that has it: `probe` is the experiment.
            found = found[matches.loc[found.index, matches.any().idxmax()]]
            if found.empty:
                raise UserError(f"no system matches '{selector}'. `--list` names them all.")
        return found


def open_run(project: Path) -> Graded:
    paths = list((project / GRADES_FOLDER).glob("[!.]*.parquet"))
    if not paths:
        raise UserError(f"{project / GRADES_FOLDER} holds no grades. Run the project, or dvc pull.")
    return Graded(paths)


def compare_systems(project: Path, first: str, second: str, only: str = "") -> pd.DataFrame:
    """Pair the systems that two selectors match, like with like.

    A field is held equal wherever the two sides have a value of it in common, so `en` against
    `yo` pairs each model and method with itself.
    """
    run = open_run(project)
    firsts, seconds = (run.select(",".join(filter(None, [side, only]))) for side in (first, second))
    held = [field for field in firsts if set(firsts[field]) & set(seconds[field]) - {""}]
    pairs = [
        (one, other)
        for _, one in firsts.iterrows()
        for _, other in seconds[seconds[held].eq(one[held]).all(axis=1)].iterrows()
        if one.name != other.name
    ]
    if not pairs:
        raise UserError(f"'{first}' and '{second}' name no two systems that are otherwise alike.")
    return corrected(
        {"first": name_of(one), "second": name_of(other)}
        | paired_or_noted(run.of(one), run.of(other))
        for one, other in pairs
    )


def compare_runs(first: Path, second: Path, only: str = "") -> pd.DataFrame:
    """Pair each system with itself in another project. Images are matched by their bytes."""
    before, after = open_run(first), open_run(second)
    shared = before.select(only)[list(SYSTEM)].merge(after.systems[list(SYSTEM)])
    if shared.empty:
        raise UserError(
            f"{first} and {second} have no system in common: the model, variant, source and "
            "protocol must all agree."
        )

    @cache
    def digest(project: Path, image: str) -> str:
        if not (project / image).is_file():
            raise UserError(f"{project / image} is missing, so items cannot be matched. dvc pull?")
        return hashlib.sha256((project / image).read_bytes()).hexdigest()

    def by_content(records: pd.DataFrame, project: Path) -> pd.DataFrame:
        names = records["images"].str.split("|")
        return records.assign(
            images=["|".join(digest(project, name) for name in row if name) for row in names]
        )

    return corrected(
        {"system": name_of(system)}
        | paired_or_noted(by_content(ours, first), by_content(after.of(system), second))
        for _, system in shared.iterrows()
        if ((ours := before.of(system))["status"] != "skipped").any()
    )


def variant_keys(variant: str) -> dict[str, str]:
    pairs = (part.partition("=") for part in variant.split(", "))
    return {key: value for key, equals, value in pairs if equals}
