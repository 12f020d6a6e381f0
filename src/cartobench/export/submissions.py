"""Other people's replies as records, so that they are graded and compared like any model's."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import pandas as pd

from cartobench.errors import UserError
from cartobench.export.logs import read_replies
from cartobench.export.test_sets import HARDER, ItemSet, read_test_sets
from cartobench.maps.items import KEPT, under_condition
from cartobench.records import write_records

_TOKENS = ["input_tokens", "output_tokens"]


def write_submissions(
    files: Sequence[Path], tables: Sequence[Path], questions: Path | None, examples: int, out: Path
) -> None:
    """A model gets a system for each test set that it replied to, with every item of that set."""
    sets = read_test_sets(tables, questions, examples)
    replies = pd.concat([_placed(read_replies(file), sets, file) for file in files])
    twice = replies[replies.duplicated(["model", "set", "item", "repeat"])]
    for row in twice.head(1).itertuples():
        raise UserError(
            f"{row.file}: {row.model} has two replies to {row.item}. Remove one, name the models "
            "apart, or number the draws in a `repeat` column."
        )
    systems = [
        records.assign(model=model)
        for (model, number), rows in replies.groupby(["model", "set"])
        for records in _draws(rows, sets[number])
    ]
    write_records(pd.concat(systems), out)


def _placed(replies: pd.DataFrame, sets: Sequence[ItemSet], file: Path) -> pd.DataFrame:
    """Add each reply's `set`. Where the two protocols share an id, the file's best fit takes it."""
    if foreign := set(replies["test_set"]) - {"", *(each.id for each in sets)}:
        ours = ", ".join(f"{each.name} {each.id}" for each in sets)
        raise UserError(
            f"{file} answers the test set {min(foreign)}, and this run has {ours}. Set `test_set` "
            "to the export that it was made from."
        )
    fits = []
    for number, each in enumerate(sets):
        items, first = each.rows["item"], each.rows.iloc[0]
        own = dict(zip([*items, *each.blind_ids(items)], [*items, *items], strict=True))
        fitting = replies["test_set"].isin(["", each.id])
        if first["study"] == "geo":
            fitting &= replies["language"].str.lower() == first["language"]
        else:
            fitting &= replies["protocol"].isin(["", first["protocol"]])
        found = replies[fitting].assign(item=replies["item"][fitting].map(own), set=number)
        fits.append(found.dropna(subset="item"))
    placed = pd.concat(sorted(fits, key=len, reverse=True) or [replies[:0]])
    placed = placed[~placed.index.duplicated()]
    lost = replies[~replies.index.isin(placed.index) | (replies["model"] == "")]
    for row in lost.head(1).itertuples():
        raise UserError(f"{file}, reply {row.Index + 1}: {_why_lost(row._asdict(), sets)}.")
    return placed.assign(file=str(file))


def _why_lost(reply: dict[str, str], sets: Sequence[ItemSet]) -> str:
    if not reply["model"]:
        return "it names no model"
    holding = [each.rows.iloc[0] for each in sets if reply["item"] in set(each.rows["item"])]
    if languages := [first["language"] for first in holding if first["study"] == "geo"]:
        return f"its `language` is {reply['language']!r}, and must be {' or '.join(languages)}"
    names = ", ".join(each.name for each in sets) or "none"
    return f"the item {reply['item']!r} is in none of this run's test sets ({names})"


def _draws(replies: pd.DataFrame, items: ItemSet) -> Iterator[pd.DataFrame]:
    """Each repeat's records. Absent items are kept, so that leaving out hard ones gains nothing."""
    asked, variant = items.asked, ""
    test = asked[asked["split"] == "test"]
    if len(test) < len(asked) and replies["item"].isin(test["item"]).all():
        asked, variant = test, "split=test"  # as from a model that trained on the rest
    is_maps = asked["study"].iloc[0] == "maps"
    asked = asked[KEPT] if is_maps else asked.drop(columns=["reply", "status", "split", *_TOKENS])
    for repeat, (_, rows) in enumerate(replies.groupby("repeat")):
        status = rows["status"].str.lower()
        given = rows[~status.isin(["failed", "skipped"]).to_numpy()].set_index("item")
        absent = ~asked["item"].isin(given.index)
        answers = given.reindex(asked["item"]).set_axis(asked.index)
        is_cut = answers["status"].str.lower() == "truncated"
        records = asked.assign(
            experiment="submission",
            variant=variant,
            reply=answers["reply"],
            status=is_cut.map({True: "truncated", False: "answered"}).mask(absent, "skipped"),
            evidence=absent.map({True: "Absent from the submission.", False: ""}),
            absent=absent,
            repeat=repeat,
            **{name: pd.to_numeric(answers[name], errors="coerce") for name in _TOKENS},
        )
        if items.name != HARDER:
            yield records
            continue
        for kind, part in records.groupby("category"):
            yield part.assign(**under_condition(f"question={kind}", "submission"))
