"""The estimate for a whole run: by model, in total, and in words."""

import io
import math
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from contextlib import redirect_stderr
from typing import Any

from cartobench.config.params import Params
from cartobench.engine.rehearsal import hours_for, spent_usd
from cartobench.estimate.task import Task, exported, site_count

COUNTS = ("requests", "most_requests", "cached", "input_tokens", "output_tokens")
#: For the detectable difference: z for a 5% level plus z for 80% power, and the share of items
#: that just one of two systems gets right.
Z, DISCORDANT = 1.96 + 0.84, 0.3


def estimate(params: Params, only: Collection[str] | None = None) -> dict[str, Any]:
    """What a run would still ask of every model, or `only` these. Totals are the servers'."""
    maps = params.maps.models if params.maps.protocols else []
    maps = [model for model in maps if only is None or model.label in only]
    geo = [model for model in params.geo.models if only is None or model.label in only]
    tasks: list[Task] = []
    if maps or geo:  # a run with no server is spared these imports
        from cartobench.estimate.maps import map_tasks
        from cartobench.estimate.places import place_tasks

        with redirect_stderr(io.StringIO()):  # the rehearsal's progress bars
            tasks += [task for model in maps for task in map_tasks(params, model)]
            tasks += place_tasks(params, geo)
    by_model = defaultdict(list)
    for task in tasks:
        by_model[task.spec.label, task.spec.server and task.spec.server.base_url].append(task)
    models = [_of_model(own) for own in by_model.values()]
    served = [model for model in models if model["server"]]
    return {
        **{name: sum(model[name] for model in served) for name in (*COUNTS, "usd")},
        "hours": max((model["hours"] for model in served), default=0),
        "models": models,
        "detectable": detectable(params),
    }


def _of_model(tasks: Sequence[Task]) -> dict[str, Any]:
    spec, server = tasks[0].spec, tasks[0].spec.server
    counts = {name: sum(getattr(task, name) for task in tasks) for name in COUNTS}
    is_paid = server is not None and (server.is_priced or server.cap_usd() is not None)
    usd = server.usd(counts["input_tokens"], counts["output_tokens"]) if server and is_paid else 0
    cap = server.cap_usd() if server else None
    return {
        "model": spec.label,
        "server": server and server.base_url,
        **counts,
        "usd": round(usd, 6),
        "prices_assumed": bool(server and is_paid and not server.is_priced),
        "usd_left_under_cap": None if cap is None else max(0, cap - spent_usd(spec)),
        "hours": hours_for(spec, counts["requests"], counts["output_tokens"]),
        "tasks": {task.name: {name: getattr(task, name) for name in COUNTS} for task in tasks},
    }


def detectable(params: Params) -> list[dict[str, Any]]:
    """For each study, the least gap in accuracy that a paired test would usually find."""
    sizes = {}
    if params.maps.protocols and params.maps.models:
        sites = site_count(params)
        sizes["maps"] = 2 * min(min(model.sites or sites, sites) for model in params.maps.models)
    questions = params.geo.questions
    if table := exported(params, "questions/questions.parquet"):
        from cartobench.records import read_records

        questions = len(read_records(table)["base_item"].unique()[: params.limit])
    if params.geo.methods and questions:
        sizes["places, each language"] = questions
    return [
        {"study": study, "n": n, "difference": round(min(1, Z * math.sqrt(DISCORDANT / n)), 4)}
        for study, n in sizes.items()
    ]


def in_words(found: dict[str, Any]) -> str:
    return "\n".join([*_table(found), *_notes(found), *_power(found["detectable"])])


def _table(found: dict[str, Any]) -> Iterator[str]:
    def row(name: str, of: dict[str, Any]) -> list[str]:
        counts = [f"{of[name]:,}" for name in COUNTS if name != "most_requests"]
        return [
            name,
            *counts,
            f"{of['usd']:,.2f}",
            "" if of["hours"] is None else f"{of['hours']:.2f}",
        ]

    rows = [["Still to ask", "requests", "cached", "tokens in", "tokens out", "US$", "hours"]]
    for model in found["models"]:
        rows.append(row(model["model"] + ("" if model["server"] else " (local)"), model))
    if sum(bool(model["server"]) for model in found["models"]) > 1:
        rows.append(row("All servers", found))
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for name, *cells in rows if found["models"] else []:
        yield "  ".join([name.ljust(widths[0]), *map(str.rjust, cells, widths[1:])]).rstrip()


def _notes(found: dict[str, Any]) -> Iterator[str]:
    if found["most_requests"] > found["requests"]:
        yield f"If every question on places takes all turns: {found['most_requests']:,} requests."
    for model in found["models"]:
        if model["prices_assumed"]:
            yield f"{model['model']} has no prices set, so high ones are assumed."
        if (left := model["usd_left_under_cap"]) is not None and model["usd"] > left:
            yield f"{model['model']} would stop at its cap (${left:.2f} left): see max_spend_usd."
    if any(
        model["requests"] and not model["cached"] and model["server"] for model in found["models"]
    ):
        yield "Tokens assume short replies until a trial (`cartobench run --limit 20`) tells."
    if not all(model["server"] for model in found["models"]):
        yield "A local model's count includes what it has cached."


def _power(sizes: Sequence[dict[str, Any]]) -> Iterator[str]:
    if sizes:
        gaps = " and ".join(
            f"{100 * s['difference']:.0f} points ({s['study']}, n = {s['n']:,})" for s in sizes
        )
        yield (
            f"This size can detect a difference of about {gaps}, with 80% power if two systems "
            f"disagree on {DISCORDANT:.0%} of items. Clustered items need a larger one."
        )
