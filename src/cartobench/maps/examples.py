"""What goes before a question: the system prompt, and worked examples from the training split."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import pandas as pd

from cartobench.engine.types import Message, Model
from cartobench.errors import UserError
from cartobench.maps.items import first_sites, main_samples, read_items
from cartobench.maps.layouts import MapScene
from cartobench.maps.showing import Showing


def items_and_examples(
    tables: Sequence[Path], showing: Showing
) -> tuple[pd.DataFrame, pd.DataFrame]:
    """The items to ask, and the example pairs. No site that shares a chart with one is asked."""
    items = read_items(tables)
    examples = draw_examples(main_samples(items), showing.examples)
    if len(examples):
        charts = set(examples["images"].str.split("|").explode())
        is_seen = items["images"].map(lambda images: not charts.isdisjoint(images.split("|")))
        items = items[~items["site_a"].isin(items.loc[is_seen, "site_a"])]
    return first_sites(items, showing.sites), examples


def draw_examples(items: pd.DataFrame, count: int) -> pd.DataFrame:
    """Training items with each answer equally often, in an order that gives none away.

    They come from the end of the seeded order, so that a subsample of sites loses none.
    """
    if not count:
        return items[:0]
    pool = items[items["split"] == "train"][::-1]
    if "site_a" in pool:  # one sample of each site: its positive and its negative in turn
        pool = pool[
            (pool.groupby("site_a", sort=False).ngroup() % 2 == 0) == (pool["truth"] == "yes")
        ]
    if len(pool) < count:
        raise UserError(f"maps.examples is {count}, but the training split gives only {len(pool)}.")
    in_turn = pool.groupby("truth").cumcount().argsort(kind="stable")
    return pool.iloc[in_turn[:count]].sample(frac=1, random_state=0)


@dataclass(frozen=True)
class Opening:
    system_prompt: str
    examples: pd.DataFrame

    def suited_to(self, model: Model) -> "Opening":
        """A model that holds no conversation, such as ViLT, is asked without it."""
        return self if "generate" in model.abilities else Opening("", self.examples[:0])

    @property
    def settings(self) -> dict[str, object]:
        """For the records, from which the report prints the prompts."""
        settings = {"system_prompt": self.system_prompt, "examples": len(self.examples)}
        return {name: value for name, value in settings.items() if value}

    def messages(self, prompt: str, layout: str, tile_edge: int | None) -> tuple[Message, ...]:
        """Each example is asked `prompt`, unless it has a question of its own."""
        messages = [Message("system", self.system_prompt)] if self.system_prompt else []
        for example in self.examples.itertuples():
            scene = MapScene.of(example.shown, layout, tile_edge)
            answer = example.truth.title() if example.kind == "yes_no" else example.truth
            messages += [
                Message("user", example.question or prompt, scene),
                Message("assistant", answer),
            ]
        return tuple(messages)
