"""Check the settings, plan the jobs, and define what every rule shares.

A job's Snakemake output is a marker that exists exactly while its real outputs are up to date by
content. So Snakemake never trusts a clock, and never deletes a capture or a reply.
"""

import sys
from pathlib import Path

if Path("src/cartobench").is_dir():  # a checkout runs its own code
    sys.path.insert(0, str(Path("src").resolve()))

from cartobench.pipeline.schedule import Schedule, exit_on_user_error
from cartobench.threads import usable_cores

with exit_on_user_error():
    schedule = Schedule(config, leading=workflow.is_main_process)

ENVIRONMENT = "../envs/cartobench.yaml"
# Shares of the machine's real cores, however many `--cores` claims.
CLAIMED = workflow.resource_settings.cores or usable_cores()
HEAVY = max(1, CLAIMED // schedule.params.heavy_jobs)
LIGHT = max(1, CLAIMED // usable_cores())
FIRST = 1  # the longest chain of jobs starts before the others
STEP = schedule.command(conda="conda" in map(str, workflow.deployment_settings.deployment_method))


def after(rule):
    def inputs(wildcards):
        job = wildcards.get("job", "all")
        return [*ancient(schedule.needs(rule, job)), *schedule.outdated_flag(rule, job)]

    return inputs


def done(rule, job="{job}"):
    return touch(schedule.marker(rule, job))


def gpus(rule):
    return lambda wildcards: schedule.gpus(rule, wildcards.job)


onstart:
    with exit_on_user_error():
        schedule.preflight()


onsuccess:
    print("The report is reports/index.html; `mlflow ui` compares runs.", file=sys.stderr)
