"""Run one step and stamp its outputs. `snakemake -np` prints each job's command."""

import os
import resource
import sys
import time
import traceback
from contextlib import ExitStack
from pathlib import Path

from filelock import FileLock

from cartobench.digests import digest_of
from cartobench.errors import UserError
from cartobench.files import write_text
from cartobench.memory import tune_memory
from cartobench.pipeline.call import Call
from cartobench.pipeline.changes import changes, made, made_from, model_revision
from cartobench.provenance import hardware
from cartobench.stamps import Stamp, stamp_file
from cartobench.threads import usable_cores, usable_threads


def main(call: Call) -> None:
    # Set before any numerical library starts its pool.
    threads = str(max(1, min(usable_threads(), usable_cores() // call.heavy_jobs)))
    for library in ("OMP", "OPENBLAS", "MKL", "NUMEXPR"):
        os.environ[f"{library}_NUM_THREADS"] = threads
    os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
    tune_memory()

    # A job can outlive a killed Snakemake, and its successor waits. Jobs that ask one model on a
    # server take turns, to stay within its limits.
    turns = [str(call.outputs[0])]
    turns += (
        [call.model.id + call.model.server.base_url] if call.model and call.model.server else []
    )
    with ExitStack() as locks:
        for turn in turns:
            locks.enter_context(FileLock(f".cartobench/locks/{digest_of(turn)[:16]}.lock"))
        if cause := changes(call):
            _say(call, f"started ({cause})")
            _say(call, f"done in {_run(call):.0f} s")
        else:
            _say(call, "kept, as its inputs came out the same")


def _run(call: Call) -> float:
    """A step returns False if it should be tried again by the next run."""
    sources, started = made_from(call), time.monotonic()
    stamp_file(call.outputs[0]).unlink(missing_ok=True)
    finished = call.run() is not False
    missing = _missing_replies(call.outputs[0]) if call.model else 0
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    stamp = Stamp(
        name=call.name,
        settings=call.params,
        hashes=sources | made(call),
        missing=missing,
        finished=finished and not missing,
        model_revision=model_revision(call),
        seconds=round(time.monotonic() - started, 2),
        memory_mb=round(peak / (2**20 if sys.platform == "darwin" else 2**10)),
        hardware=hardware(),
    )
    write_text(stamp_file(call.outputs[0]), stamp.model_dump_json(indent=1))
    return stamp.seconds


def _missing_replies(answers: Path) -> int:
    import pyarrow.parquet as pq

    return int(pq.read_table(answers, columns=["status"])["status"].to_pylist().count("failed"))


def _say(call: Call, text: str) -> None:
    print(f"{call.name}: {text}", file=sys.stderr)


if __name__ == "__main__":
    job = Call.parse(sys.argv[1:])
    try:
        main(job)
    except (UserError, OSError) as error:
        sys.exit(f"{job.name}: failed. {' '.join(str(error).split())}")
    except Exception as error:
        traceback.print_exc()
        sys.exit(f"{job.name}: failed. {error!r:.200}; {job.log or 'the traceback'} has more.")
