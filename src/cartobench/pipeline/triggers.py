"""Makes Snakemake judge this package's jobs by their stamps. Other rules are judged as usual.

Its own records hold file times and stay on one machine, so after `dvc pull`, a checkout or an edit
to imported code it would keep stale outputs or redo good ones. It has no plugin for this.
"""

import math
import shlex
from typing import Any

from snakemake.jobs import Job
from snakemake.persistence import PersistenceBase
from snakemake.settings.enums import RerunTrigger

from cartobench.pipeline.call import Call
from cartobench.pipeline.changes import changes

COMMAND = " -m cartobench.pipeline "


def is_step(job: Any) -> bool:
    return COMMAND in (job.rule.shellcmd or "")


def call_of(job: Any) -> Call:
    step = job.rule.shellcmd.partition(COMMAND)[2].split()[0]
    return Call.parse([step, *shlex.split(job.params.args), "--log", str(job.log[0])])


def use_stamps(workflow: Any) -> None:
    if workflow.dag_settings and RerunTrigger.PARAMS not in workflow.rerun_triggers:
        # The user has turned this trigger off. It stays off for all rules but ours.
        workflow.dag_settings.rerun_triggers = {*workflow.rerun_triggers, RerunTrigger.PARAMS}
        PersistenceBase.params_changed = lambda self, job, file=None: False
    _answer(PersistenceBase, "params_changed", lambda job: changes(call_of(job)))
    _answer(PersistenceBase, "has_metadata", lambda job: True)
    for check in (
        "has_outdated_metadata",
        "code_changed",
        "input_changed",
        "software_stack_changed",
    ):
        _answer(PersistenceBase, check, lambda job: ())
    usual = Job.output_mintime.fget

    async def output_mintime(job: Any) -> Any:
        return math.inf if is_step(job) else await usual(job)  # so no input is ever newer

    Job.output_mintime = property(output_mintime)


def _answer(owner: type, question: str, for_steps: Any) -> None:
    usual = getattr(owner, question)

    def answer(self: Any, job: Any, **options: Any) -> Any:
        return for_steps(job) if is_step(job) else usual(self, job, **options)

    setattr(owner, question, answer)
