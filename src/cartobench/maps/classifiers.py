"""The study's three classifiers, with fixed settings, as probes on embeddings."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray
from scipy.special import expit
from sklearn.dummy import DummyClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GroupKFold
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC
from xgboost import XGBClassifier

FOLDS = 3

CLASSIFIERS: dict[str, Callable[[int], Any]] = {
    "logistic": lambda seed: make_pipeline(
        StandardScaler(), LogisticRegression(C=0.1, max_iter=2000)
    ),
    "svm": lambda seed: make_pipeline(StandardScaler(), SVC()),
    "xgboost": lambda seed: XGBClassifier(
        n_estimators=100,
        max_depth=4,
        learning_rate=0.15,
        colsample_bytree=0.25,
        max_bin=32,
        random_state=seed,
        n_jobs=1,
    ),
}

Embeddings = NDArray[np.float32]
Labels = NDArray[Any]


@dataclass(frozen=True)
class Probe:
    estimator: Any
    labels: Labels

    @classmethod
    def fit(cls, classifier: str, embeddings: Embeddings, truth: Labels, seed: int) -> Self:
        labels, codes = np.unique(truth, return_inverse=True)
        estimator = CLASSIFIERS[classifier](seed) if len(labels) > 1 else DummyClassifier()
        return cls(estimator.fit(embeddings, codes), labels)

    def predict(self, embeddings: Embeddings) -> Labels:
        return np.asarray(self.labels[self.estimator.predict(embeddings)])

    def p_yes(self, embeddings: Embeddings) -> NDArray[np.float64]:
        """For the SVM this is the logistic of its margin: it ranks, but is not calibrated."""
        if list(self.labels) != ["no", "yes"]:
            return np.full(len(embeddings), np.nan)
        if hasattr(self.estimator, "predict_proba"):
            return np.asarray(self.estimator.predict_proba(embeddings)[:, 1], np.float64)
        return np.asarray(expit(self.estimator.decision_function(embeddings)), np.float64)


def accuracy_on_folds(
    classifier: str, embeddings: Embeddings, truth: Labels, areas: Labels, seed: int
) -> float:
    """Cross-validated accuracy with whole areas held out; 0 if there is only one area."""
    folds = min(FOLDS, len(set(areas)))
    if folds < 2:
        return 0.0
    right = 0
    for train, held_out in GroupKFold(folds).split(embeddings, groups=areas):
        probe = Probe.fit(classifier, embeddings[train], truth[train], seed)
        right += int(np.sum(probe.predict(embeddings[held_out]) == truth[held_out]))
    return right / len(truth)
