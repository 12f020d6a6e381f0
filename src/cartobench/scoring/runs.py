"""Finding systems in a run's graded records, and choosing which of them to compare."""

from collections.abc import Sequence
from pathlib import Path

import pandas as pd

from cartobench.errors import UserError
from cartobench.files import file_digests
from cartobench.records import SYSTEM, as_records, read_records
from cartobench.runs import Run, finished_run, run_names
from cartobench.scoring.compare import corrected, name_of, paired_or_noted
from cartobench.scoring.grading import grade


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


def open_run(project: Path, name: str | None = None) -> Graded:
    """The kept run of that name, or else the project's last finished run."""
    return Graded(finished_run(project, name).grades)


def compare_systems(run: Graded, first: str, second: str, only: str = "") -> pd.DataFrame:
    """Pair the systems that two selectors match, like with like.

    A field is held equal wherever the two sides have a value of it in common, so `en` against
    `yo` pairs each model and method with itself.
    """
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


def compare_runs(first: Run, second: Run, only: str = "") -> pd.DataFrame:
    """Pair each system with itself in another run, on the same test set."""
    before, after = Graded(first.grades), Graded(second.grades)
    shared = before.select(only)[list(SYSTEM)].merge(after.systems[list(SYSTEM)])
    if shared.empty:
        raise UserError(
            f"{first.root} and {second.root} have no system in common: the model, variant, source "
            "and protocol must all agree. To compare two models, name them within one run."
        )

    def compared(system: pd.Series) -> dict[str, object]:
        ours, theirs = before.of(system), after.of(system)
        sets = [set(rows.get("test_set", [])) - {""} for rows in (ours, theirs)]
        if all(sets) and sets[0] != sets[1]:
            names = " and ".join(min(names) for names in sets)
            return {"n": 0, "note": f"not paired: the runs used different test sets, {names}"}
        return paired_or_noted(_comparable(ours, first), _comparable(theirs, second))

    return corrected(
        {"system": name_of(system)} | compared(system)
        for _, system in shared.iterrows()
        if (before.of(system)["status"] != "skipped").any()
    )


def _comparable(records: pd.DataFrame, run: Run) -> pd.DataFrame:
    """Records with their images named by content, and graded again if version 0.1 graded them."""
    names = sorted({name for row in records["images"] for name in row.split("|") if name})
    if lost := [name for name in names if not (run.root / name).is_file()]:
        raise UserError(f"{run.root / lost[0]} is missing, so items cannot be matched. dvc pull?")
    digest = dict(zip(names, file_digests(run.root / name for name in names), strict=True))
    images = [
        "|".join(digest.get(name, "") for name in row.split("|")) for row in records["images"]
    ]
    if "outcome" not in records:
        records = grade(records, run.params.grading)
    return records.assign(images=images)


def compare(first: str, second: str, project: Path, only: str = "") -> pd.DataFrame:
    """Compare two kept runs, two projects' folders, or else two sets of systems of one run."""
    kept = run_names(project)

    def run_of(side: str) -> Run:
        return finished_run(project, side) if side in kept else finished_run(Path(side))

    are_runs = [side in kept or (Path(side) / "data").is_dir() for side in (first, second)]
    if all(are_runs):
        return compare_runs(run_of(first), run_of(second), only)
    try:
        return compare_systems(open_run(project), first, second, only)
    except UserError:
        if not any(are_runs):
            raise
    raise UserError(
        f"'{second if are_runs[0] else first}' is neither a project's folder nor a kept run. "
        f"Kept: {', '.join(kept) or 'none'}."
    )


def variant_keys(variant: str) -> dict[str, str]:
    pairs = (part.partition("=") for part in variant.split(", "))
    return {key: value for key, equals, value in pairs if equals}
