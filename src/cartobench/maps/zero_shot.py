"""A model's own yes or no, from its stored passes."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

import numpy as np
import pandas as pd

from cartobench.maps.examples import items_and_examples
from cartobench.maps.items import answered, under_condition, without_second_protocol
from cartobench.maps.passes import read_passes, repeats_in
from cartobench.maps.showing import Showing
from cartobench.records import as_records, write_records
from cartobench.scoring.grading import grade

_COSTS = ["input_tokens", "output_tokens", "usd"]


def write_zero_shot(
    model: str, passes: Sequence[Path], tables: Sequence[Path], showing: Showing, out: Path
) -> None:
    """The model never trains, so it is scored on all samples of one protocol."""
    items = without_second_protocol(items_and_examples(tables, showing)[0])
    first, main, repeats = showing.layouts[0], showing.main_prompt, repeats_in(passes)

    def ask(rows: pd.DataFrame, layout: str, name: str) -> pd.DataFrame:
        rows = rows.assign(question=showing.prompts[name])
        answers = [read_passes(passes, rows, layout, None, repeat=one) for one in repeats]
        rows = pd.concat([rows] * len(repeats))
        return answered(
            rows,
            pd.concat(answers),
            model=model,
            experiment="zero_shot",
            variant=f"layout={layout}, prompt={name}",
        ).assign(shown=(layout + rows["shown"]).to_numpy(), split=rows["split"].to_numpy())

    def systems() -> Iterator[pd.DataFrame]:
        for condition, rows in items.groupby("condition", sort=False):
            if condition:
                yield ask(rows, first, main).assign(**under_condition(condition, "zero_shot"))
                continue
            main_first = sorted(showing.prompts, key=lambda name: name != main)
            by_prompt = {name: ask(rows, first, name) for name in main_first}
            yield from by_prompt.values()
            if len(by_prompt) > 1:
                yield _best(by_prompt).assign(variant=f"layout={first}, prompt=best")
            yield from (ask(rows, layout, main) for layout in showing.layouts[1:])

    records = pd.concat(systems(), ignore_index=True)
    # A reply that serves in a second row, as the best prompt's or a control's, is paid for once.
    records[_COSTS] = records[_COSTS].mask(records.duplicated(["shown", "question", "repeat"]))
    write_records(records.drop(columns=["shown", "split"]), out)


def _best(by_prompt: Mapping[str, pd.DataFrame]) -> pd.DataFrame:
    """Each sample's record under the prompt that does best on other ground than its own.

    Test samples take the training split's best prompt, and all others the test split's. Under
    the study's protocol, all take the prompt that does best on all.
    """
    fitting = {name: rows for name, rows in by_prompt.items() if set(rows["status"]) != {"skipped"}}
    fitting = fitting or dict(by_prompt)
    scores = pd.DataFrame(
        {name: grade(as_records(rows))["score"] for name, rows in fitting.items()}
    )
    samples = next(iter(fitting.values()))
    is_test = (samples["split"] == "test").to_numpy()
    if samples["protocol"].iloc[0] == "study":
        on_test = elsewhere = scores.sum().idxmax()
    else:
        on_test = scores[(samples["split"] == "train").to_numpy()].sum().idxmax()
        elsewhere = scores[is_test].sum().idxmax()
    best = pd.concat([fitting[on_test][is_test], fitting[elsewhere][~is_test]]).sort_index()
    # The choice rests on every prompt's replies, so it is incomplete while any is missing.
    is_missing = np.any([rows["status"] == "failed" for rows in fitting.values()], axis=0)
    best.loc[is_missing, ["status", "reply"]] = ["failed", ""]
    return best.assign(chosen="prompt=" + " and ".join(dict.fromkeys([on_test, elsewhere])))
