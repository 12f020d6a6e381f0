"""The probe and difference experiments: which probes are picked, reported and saved."""

import shutil
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import joblib
import pandas as pd
from tqdm import tqdm

from cartobench.errors import UserError
from cartobench.maps.examples import items_and_examples
from cartobench.maps.items import under_condition
from cartobench.maps.probing import Candidate, Prober, predict
from cartobench.maps.showing import DIFFERENCE, Showing
from cartobench.records import write_records
from cartobench.threads import usable_threads


def write_probes(
    model: str,
    passes: Sequence[Path],
    tables: Sequence[Path],
    showing: Showing,
    classifiers: Sequence[str],
    shuffled: bool,
    seed: int,
    weights: Path,
    out: Path,
) -> None:
    """Probe a vision-language model, or an encoder if the layout is the difference."""
    shutil.rmtree(weights, ignore_errors=True)
    weights.mkdir(parents=True)
    prober = Prober(passes, classifiers, seed, usable_threads())
    experiment = _Experiment(
        prober, showing.layouts, showing.prompts, showing.main_prompt, shuffled, weights
    )
    items, sites = items_and_examples(tables, showing)[0], showing.sites
    parts: list[pd.DataFrame] = []
    for protocol, rows in items.groupby("protocol", sort=False):
        plain = rows[rows["condition"] == ""]
        if len(plain) and not {"train", "test"} <= set(plain["split"]):
            raise UserError(f"{model}: {sites} sites leave a {protocol} split empty. Use more.")
        parts.extend(experiment.records(rows))
    write_records(pd.concat(parts).assign(model=model), out)


@dataclass(frozen=True)
class _Experiment:
    prober: Prober
    layouts: Sequence[str]
    prompts: dict[str, str]
    main_prompt: str
    shuffled: bool
    weights: Path

    @property
    def name(self) -> str:
        return "difference" if self.layouts[0] == DIFFERENCE else "probe"

    def records(self, items: pd.DataFrame) -> Iterator[pd.DataFrame]:
        """Every system's records under one protocol, the headline first."""
        plain = items[items["condition"] == ""]
        if len(plain):
            by_prompt = {
                wording: self.prober.candidates(self._embedded(plain, wording))
                for wording in tqdm(self.prompts, desc=f"Probes, {plain['protocol'].iloc[0]}")
            }
            yield from self._picked(by_prompt, plain["protocol"].iloc[0])
            for layout in self.layouts[1:]:
                rows = self.prober.embedded(plain, layout, self.prompts[self.main_prompt])
                best = _best(self.prober.candidates(rows))
                variant = f"layout={layout}, prompt={self.main_prompt}, classifier=best"
                yield _filed(best, experiment=self.name, variant=variant)
            yield from self._controls(_best(by_prompt[self.main_prompt]), plain, items)
        for condition, rows in items[items["kind"] != "yes_no"].groupby("condition", sort=False):
            best = _best(self.prober.candidates(self.prober.embedded(rows, self.layouts[0], None)))
            yield _filed(best, **under_condition(condition, self.name))

    def _embedded(self, items: pd.DataFrame, prompt: str) -> pd.DataFrame:
        return self.prober.embedded(items, self.layouts[0], self.prompts[prompt])

    def _picked(
        self, by_prompt: dict[str, list[Candidate]], protocol: str
    ) -> Iterator[pd.DataFrame]:
        """The best of all, each classifier's best prompt, and each prompt's best classifier."""
        pairs = [(wording, one) for wording, candidates in by_prompt.items() for one in candidates]
        choices = [("best", name) for name in ("best", *self.prober.classifiers)]
        if self.name == "probe":
            choices += [(wording, "best") for wording in by_prompt]
        for prompt, classifier in choices:
            wording, best = max(
                (
                    (wording, one)
                    for wording, one in pairs
                    if prompt in ("best", wording) and classifier in ("best", one.classifier)
                ),
                key=lambda pair: pair[1].merit,
            )
            variant, chosen = f"classifier={classifier}", f"classifier={best.classifier}"
            if self.name == "probe":
                variant = f"layout={self.layouts[0]}, prompt={prompt}, {variant}"
                chosen = f"prompt={wording}, {chosen}"
            if classifier != "best" and best.probe:
                saved = {"estimator": best.probe.estimator, "labels": best.probe.labels}
                joblib.dump(
                    {**saved, "chosen": chosen}, self.weights / f"{protocol}-{classifier}.joblib"
                )
            yield best.records.assign(experiment=self.name, variant=variant, chosen=chosen)

    def _controls(
        self, best: Candidate, plain: pd.DataFrame, items: pd.DataFrame
    ) -> Iterator[pd.DataFrame]:
        """The main prompt's probe, trained as usual, under each condition."""
        changed = items[(items["condition"] != "") & (items["kind"] == "yes_no")]
        for condition, rows in changed.groupby("condition", sort=False):
            records = predict(best.probe, self._embedded(rows, self.main_prompt))
            yield _filed(best, records, **under_condition(condition, self.name))
        if self.shuffled and len(changed):
            rows = self._embedded(plain, self.main_prompt)
            records = self.prober.with_shuffled_labels(best.classifier, rows)
            yield _filed(best, records, **under_condition("control=shuffled", self.name))


def _best(candidates: Iterable[Candidate]) -> Candidate:
    return max(candidates, key=lambda candidate: candidate.merit)


def _filed(best: Candidate, records: pd.DataFrame | None = None, **system: str) -> pd.DataFrame:
    records = best.records if records is None else records
    return records.assign(chosen=f"classifier={best.classifier}", **system)
