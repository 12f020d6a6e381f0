"""A model's own yes or no, from its stored passes."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import pandas as pd

from cartobench.config.grading import Grading
from cartobench.maps.items import answered, read_items, under_condition
from cartobench.maps.looks import read_looks
from cartobench.maps.prompts import PROMPTS
from cartobench.records import as_records, write_records
from cartobench.scoring.grading import grade


def write_zero_shot(
    model: str,
    looks: Sequence[Path],
    tables: Sequence[Path],
    sites: int | None,
    layouts: Sequence[str],
    prompts: Sequence[int],
    main_prompt: int,
    out: Path,
) -> None:
    """Fixed prompts are measured on all samples, the best prompt on the test split alone."""
    items = read_items(tables, sites)

    def ask(rows: pd.DataFrame, layout: str, number: int) -> pd.DataFrame:
        answers = read_looks(looks, rows, layout, PROMPTS[number])
        return answered(
            rows.assign(question=PROMPTS[number]),
            answers,
            model=model,
            experiment="zero_shot",
            variant=f"layout={layout}, prompt={number}",
        )

    def systems() -> Iterator[pd.DataFrame]:
        for (condition, _), rows in items.groupby(["condition", "protocol"], sort=False):
            if condition:
                yield ask(rows, layouts[0], main_prompt).assign(
                    **under_condition(condition, "zero_shot")
                )
                continue
            main_first = sorted(prompts, key=lambda number: number != main_prompt)
            by_prompt = {number: ask(rows, layouts[0], number) for number in main_first}
            yield from by_prompt.values()
            if len(prompts) > 1:
                yield _best(by_prompt, rows).assign(variant=f"layout={layouts[0]}, prompt=best")
            yield from (ask(rows, layout, main_prompt) for layout in layouts[1:])

    write_records(pd.concat(systems()), out)


def _best(by_prompt: dict[int, pd.DataFrame], items: pd.DataFrame) -> pd.DataFrame:
    """The test records of the prompt that does best on the split that the protocol picks on."""
    split = items["split"].to_numpy()
    picking = split == ("test" if items["protocol"].iloc[0] == "study" else "train")
    best = max(
        by_prompt, key=lambda n: grade(as_records(by_prompt[n][picking]), Grading())["score"].sum()
    )
    return by_prompt[best][split == "test"].assign(chosen=f"prompt={best}")
