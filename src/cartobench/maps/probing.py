"""Training probes on one model's embeddings, and answering items with them."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd
from joblib import Parallel, delayed
from threadpoolctl import threadpool_limits

from cartobench.maps.classifiers import Embeddings, Probe, accuracy_on_folds
from cartobench.maps.items import answered
from cartobench.maps.passes import read_passes

SHUFFLES = 20


@dataclass(frozen=True)
class Candidate:
    """A trained probe. `merit` is what its protocol picks the best by."""

    classifier: str
    probe: Probe | None  # None if no training sample has an embedding
    merit: float
    records: pd.DataFrame


@dataclass(frozen=True)
class Prober:
    passes: Sequence[Path]
    classifiers: Sequence[str]
    seed: int
    threads: int

    def embedded(self, items: pd.DataFrame, layout: str, prompt: str | None) -> pd.DataFrame:
        passes = read_passes(self.passes, items, layout, prompt, embeddings=True)
        rows = items.reset_index(drop=True).join(passes[["status", "evidence", "settings"]])
        return rows.assign(embedding=passes["embedding"], question=prompt or rows["question"])

    def candidates(self, rows: pd.DataFrame) -> list[Candidate]:
        """Each classifier, trained on the training split and answering the test split."""
        with threadpool_limits(1):  # so that results do not depend on the number of cores
            fits = (delayed(self._candidate)(name, rows) for name in self.classifiers)
            return list(Parallel(self.threads, prefer="threads")(fits))

    def _candidate(self, classifier: str, rows: pd.DataFrame) -> Candidate:
        train, test = _training_rows(rows), rows[rows["split"] == "test"]
        if train.empty:
            return Candidate(classifier, None, -1.0, predict(None, test))
        embeddings, truth = _stacked(train), train["truth"].to_numpy()
        probe = Probe.fit(classifier, embeddings, truth, self.seed)
        records = predict(probe, test)
        if rows["protocol"].iloc[0] == "study":
            merit = float(np.mean(records["reply"] == records["truth"]))
        else:
            areas = train["cluster"].to_numpy()
            merit = accuracy_on_folds(classifier, embeddings, truth, areas, self.seed)
        return Candidate(classifier, probe, merit, records)

    def with_shuffled_labels(self, classifier: str, rows: pd.DataFrame) -> pd.DataFrame:
        """Test records of probes trained on shuffled labels.

        One shuffle can line up with the truth by luck, so the sites are dealt among many.
        """
        train, test = _training_rows(rows), rows[rows["split"] == "test"]
        if train.empty:
            return predict(None, test)
        random, embeddings = np.random.default_rng(self.seed), _stacked(train)
        parts = []
        with threadpool_limits(1):
            for _, share in test.groupby(pd.factorize(test["site_a"])[0] % SHUFFLES):
                truth = random.permutation(train["truth"].to_numpy())
                parts.append(predict(Probe.fit(classifier, embeddings, truth, self.seed), share))
        return pd.concat(parts)


def predict(probe: Probe | None, rows: pd.DataFrame) -> pd.DataFrame:
    """The probe's records. A row without an embedding is failed or skipped, as its pass was."""
    answers = rows[["status", "evidence", "settings"]].assign(reply="", probability=np.nan)
    usable = rows["embedding"].notna() & (probe is not None)
    if probe is not None and usable.any():
        embeddings = _stacked(rows[usable])
        answers.loc[usable, "reply"] = probe.predict(embeddings)
        answers.loc[usable, "probability"] = probe.p_yes(embeddings)
    answers.loc[usable, "status"] = "answered"
    answers.loc[~usable & (answers["status"] != "skipped"), "status"] = "failed"
    return answered(rows, answers)


def _training_rows(rows: pd.DataFrame) -> pd.DataFrame:
    return rows[(rows["split"] == "train") & rows["embedding"].notna()]


def _stacked(rows: pd.DataFrame) -> Embeddings:
    return np.stack(rows["embedding"].tolist())
