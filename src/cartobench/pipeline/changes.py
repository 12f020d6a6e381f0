"""What a job's stamp records, and what has changed since."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import Any

from cartobench.code_digest import code_digests
from cartobench.digests import content_digest, digest_of
from cartobench.errors import UserError
from cartobench.pipeline.call import Call
from cartobench.stamps import Stamp

MOST_NAMED = 4


def made_from(call: Call) -> dict[str, str]:
    code = code_digests(f"cartobench.{call.step.partition(':')[0]}")
    settings = _flat({"step": call.step, **call.params, **call.watch})
    return {
        **{f"setting {name}": digest_of(value)[:12] for name, value in settings},
        **{f"code {file}": digest for file, digest in code.items()},
        **{f"input {path}": content_digest(path) for path in call.inputs},
    }


def made(call: Call) -> dict[str, str]:
    left = [path for paths in call.leaves.values() for path in paths]
    return {
        **{f"output {path}": content_digest(path) for path in call.outputs},
        **{f"file {path}": str(path.exists()) for path in left},
    }


def model_revision(call: Call) -> str | None:
    """None unless the job runs local weights that can be found."""
    if call.model is None or call.model.server:
        return None
    from cartobench.engine.registry import revision_of

    try:
        return revision_of(call.model)
    except UserError:
        return None


def changes(call: Call) -> str:
    """Why the job must run, in words; empty if its outputs follow from things as they now are."""
    stamp = Stamp.of(call.outputs[0])
    if stamp is None:
        return "it has no stamp"
    if not stamp.finished:
        return f"{stamp.missing} replies are missing" if stamp.missing else "it did not finish"
    now, changed = made_from(call) | made(call), defaultdict(list)
    for key in now | stamp.hashes:
        if now.get(key) != stamp.hashes.get(key):
            kind, _, name = key.partition(" ")
            changed[kind].append(name)
    # Results outlive their weights: a model that is gone outdates nothing.
    if call.model and model_revision(call) not in (None, stamp.model_revision):
        changed["weights of"].append(call.model.id)
    return "; ".join(
        f"{kind} {', '.join(names[:MOST_NAMED])}{' and more' * (len(names) > MOST_NAMED)}"
        for kind, names in changed.items()
    )


def _flat(settings: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for name, value in settings.items():
        if isinstance(value, Mapping) and value:
            yield from _flat(value, f"{prefix}{name}.")
            yield f"{prefix}{name}.(order)", list(value)
        else:
            yield prefix + name, value
