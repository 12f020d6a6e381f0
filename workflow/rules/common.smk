"""The settings, and the helpers that the rules share.

A rule calls a function of the package, whose arguments are the rule's named files and what it gives
to `arguments`. It reruns when one of those, or code that the function can reach, has changed.
"""

import os
import re
import shutil
import sys
from pathlib import Path

if Path("src/cartobench").is_dir():  # a checkout runs its own code
    sys.path.insert(0, str(Path("src").resolve()))

from cartobench.config.params import load_params
from cartobench.digests import digest_of
from cartobench.maps.showing import Showing
from cartobench.pipeline import hooks
from cartobench.pipeline.call import command_line
from cartobench.pipeline.own_files import own_files
from cartobench.pipeline.triggers import use_stamps
from cartobench.threads import usable_cores

with hooks.exit_on_user_error():
    settings = load_params(config, workflow.overwrite_configfiles)
    OWN = own_files(settings)
use_stamps(workflow)
maps, geo, seed = settings.maps, settings.geo, settings.seed

ENVIRONMENT = "../envs/cartobench.yaml"
PYTHON = hooks.python("conda" in map(str, workflow.deployment_settings.deployment_method))
ON_CLUSTER = workflow.resource_settings.nodes is not None
# Shares of the machine's real cores, however many `--cores` claims.
CLAIMED = workflow.resource_settings.cores or usable_cores()
HEAVY = max(1, CLAIMED // settings.heavy_jobs)
LIGHT = 1 if ON_CLUSTER else max(1, CLAIMED // usable_cores())


def step(function):
    return (
        f"{PYTHON} -m cartobench.pipeline {function} {{params.args}} --log {{log:q}}"
        f" --heavy-jobs {settings.heavy_jobs} 2>&1 | tee {{log:q}} >&2"
    )


def arguments(by_model=None, watch={}, leaves={}, **params):
    """`by_model` gives further params from the job's wildcards."""
    return lambda wildcards, input, output: command_line(
        input=dict(input.items()),
        output=dict(output.items()),
        params=params | (by_model(wildcards) if by_model else {}),
        watch=watch,
        leaves=leaves,
    )


def when(condition, *files):
    return list(files) if condition else []


def key_of(model):
    """The model's label as a file name. Labels that had to be changed stay distinct."""
    safe = re.sub(r"[^A-Za-z0-9.-]+", "-", model.label).strip("-.")[-60:]
    return safe if safe == model.label else f"{safe}-{digest_of(model.label)[:6]}"


def gpus(device):
    return int(device == "cuda" or (device == "auto" and bool(shutil.which("nvidia-smi"))))


def grades_of(answers):
    return [f"data/grades/{Path(file).name}" for file in answers]


def map_model(wildcards):
    return (MODELS | ENCODERS)[wildcards.model]


def map_gpus(wildcards):
    return gpus(map_model(wildcards).device)


def passes(wildcards):
    count = 1 if map_model(wildcards).server else settings.shards
    shards = [f"@{number}of{count}" for number in range(1, count + 1)] if count > 1 else [""]
    return expand("data/passes/{model}{shard}.parquet", model=wildcards.model, shard=shards)


def embedded(wildcards):
    """The tables whose items get a forward pass. Harder questions do so only for the probes."""
    return PAIRS + when(wildcards.model in MODELS and not map_model(wildcards).server, *HARDER)


def to_show(wildcards):
    model = map_model(wildcards)
    return dict(spec=getattr(model, "spec", model), showing=Showing.of(model, maps))


def shard_to_show(wildcards):
    number, count = map(int, re.findall(r"\d+", wildcards.shard) or (1, 1))
    return to_show(wildcards) | {"shard": (number - 1, count)}


def was_shown(wildcards):
    return dict(model=map_model(wildcards).label, showing=to_show(wildcards)["showing"])


def answerer(wildcards):
    model = ANSWERERS[wildcards.model]
    return dict(spec=model, methods=WITH_MODEL if model else ["no_model"])


def items_of(wildcards):
    """The test sets that a job's answers can belong to."""
    answers = ANSWERS[wildcards.job]
    of_maps = maps.protocols and answers not in PLACE_ANSWERS
    return dict(
        tables=when(of_maps, STRICT, *SAMPLES, *HARDER),
        pictures=when(of_maps, SITES),
        questions=when(geo.methods and answers in [*PLACE_ANSWERS, *SUBMITTED], QUESTIONS),
    )


def served(models):
    keys = [re.escape(key) for key, model in models.items() if model and model.server]
    return "|".join(keys) or "/"


onstart:
    with hooks.exit_on_user_error():
        hooks.start(workflow, settings)


onsuccess:
    with hooks.exit_on_user_error():
        hooks.finish(workflow)
