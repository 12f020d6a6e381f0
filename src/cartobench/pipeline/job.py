"""One unit of work in a run."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from cartobench.config.models import ModelSpec
from cartobench.pipeline.digests import digest_of

#: State that belongs to this copy of the project and can always be rebuilt.
LOCAL = Path(".cartobench")
PLAN_FILE = LOCAL / "plan.pickle"
DATA, MODELS, REPORTS, HUMAN = Path("data"), Path("models"), Path("reports"), Path("human")
ANSWERS, GRADES, SAMPLES = DATA / "answers", DATA / "grades", DATA / "samples"
#: The settings behind the last report, overrides included.
RUN_SETTINGS = DATA / "settings.json"


@dataclass(frozen=True, eq=False)
class Job:
    """A call of `step` ("module:function") with `args`.

    A step sees no settings but its arguments, so nothing that it depends on can be left out of
    its fingerprint.
    """

    rule: str
    key: str
    step: str
    args: dict[str, Any]
    outputs: Sequence[Path]
    needs: Sequence["Job"] = ()
    reads: Sequence[str] = ()  # the user's files: paths, folders or glob patterns
    model: ModelSpec | None = None
    state: dict[str, str] = field(default_factory=dict)  # anything else that it depends on
    local: bool = False  # its outputs are not versioned, and others may change them

    @property
    def name(self) -> str:
        return f"{self.rule}/{self.key}"

    @property
    def measures(self) -> bool:
        return any(path.parent == ANSWERS for path in self.outputs)


def measuring_job(rule: str, key: str, step: str, args: dict[str, Any], **rest: Any) -> Job:
    """A job whose step writes records to `out`. They are graded, reported and tracked."""
    out = ANSWERS / f"{rule}-{key}.parquet"
    return Job(rule, key, step, {**args, "out": out}, [out, *rest.pop("outputs", [])], **rest)


def key_of(model: ModelSpec) -> str:
    """The model's label as a file name. Labels that had to be changed stay distinct."""
    safe = re.sub(r"[^A-Za-z0-9.-]+", "-", model.label).strip("-.")[-60:]
    return safe if safe == model.label else f"{safe}-{digest_of(model.label)[:6]}"


def marker_file(name: str) -> Path:
    """The empty file by which Snakemake knows that the job called `name` is up to date."""
    return LOCAL / "done" / f"{name}.done"
