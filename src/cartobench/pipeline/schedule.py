"""The plan as the Snakefile sees it: markers, dependencies, GPUs and the command to run."""

import os
import pickle
import shlex
import shutil
import sys
import uuid
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from filelock import FileLock, Timeout

from cartobench.code_digest import PACKAGE
from cartobench.config.params import load_params
from cartobench.errors import UserError
from cartobench.files import replacing, write_text
from cartobench.pipeline.job import LOCAL, MODELS, PLAN_FILE, marker_file
from cartobench.pipeline.plan import plan
from cartobench.pipeline.preflight import require_ready
from cartobench.pipeline.receipts import outdated


@contextmanager
def exit_on_user_error() -> Iterator[None]:
    try:
        yield
    except UserError as error:
        sys.exit(f"cartobench: {error}")


class Schedule:
    """Only the `leading` process sets markers; a cluster's jobs read the Snakefile again."""

    def __init__(self, overrides: Mapping[str, Any], leading: bool) -> None:
        self.params = load_params(overrides)
        self.jobs = {job.name: job for job in plan(self.params)}
        if leading:
            self._lock = FileLock(LOCAL / "locks" / "run.lock")
            try:
                self._lock.acquire(blocking=False)
            except Timeout:
                raise UserError("Another run is using this project. Wait for it to end.") from None
            # Jobs read this plan, so an edit during the run cannot set them at odds.
            with replacing(PLAN_FILE) as partial:
                partial.write_bytes(pickle.dumps(list(self.jobs.values())))
            MODELS.mkdir(exist_ok=True)  # DVC expects it, even if nothing is trained
            self._set_markers()

    def _set_markers(self) -> None:
        self.outdated = outdated(self.jobs.values())
        for job in self.jobs.values():
            marker = marker_file(job.name)
            if job in self.outdated:
                marker.unlink(missing_ok=True)
                # New content each time, as Snakemake ignores a newer file with the same checksum.
                write_text(marker.with_suffix(".outdated"), uuid.uuid4().hex)
            else:
                marker.with_suffix(".outdated").unlink(missing_ok=True)
                if not marker.exists():
                    write_text(marker, "")

    def preflight(self) -> None:
        require_ready(self.params, self.outdated)

    @staticmethod
    def marker(rule: str, key: str) -> str:
        return marker_file(f"{rule}/{key}").as_posix()

    def needs(self, rule: str, key: str) -> list[str]:
        return [self.marker(job.rule, job.key) for job in self.jobs[f"{rule}/{key}"].needs]

    def outdated_flag(self, rule: str, key: str) -> list[str]:
        """A file newer than the job's outputs, if it must run although they exist."""
        flag = marker_file(f"{rule}/{key}").with_suffix(".outdated")
        return [flag.as_posix()] if flag.exists() else []

    def gpus(self, rule: str, key: str) -> int:
        model = self.jobs[f"{rule}/{key}"].model
        if rule != "train_matcher" and (model is None or model.server):
            return 0
        device = model.device if model else self.params.matcher.device
        return int(device == "cuda" or (device == "auto" and bool(shutil.which("nvidia-smi"))))

    def command(self, conda: bool) -> str:
        """The shell command of every rule. It runs the same copy of the code that was planned."""
        imports = LOCAL / "imports"
        link = imports / "cartobench"
        if link.resolve() != PACKAGE:
            imports.mkdir(parents=True, exist_ok=True)
            link.unlink(missing_ok=True)
            link.symlink_to(PACKAGE)
        path = os.pathsep.join(filter(None, [str(imports.resolve()), os.environ.get("PYTHONPATH")]))
        words = ["env", f"PYTHONPATH={path}", "python" if conda else sys.executable]
        words += ["-m", "cartobench.pipeline", str(self.params.heavy_jobs)]
        return shlex.join(words).replace("{", "{{").replace("}", "}}") + (
            " {output.marker:q} 2>&1 | tee {log:q}"
        )
