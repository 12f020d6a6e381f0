"""A project: a folder with the workflow and its settings."""

import os
import shutil
import subprocess
import sys
from functools import reduce
from pathlib import Path
from typing import Any

import yaml

from cartobench.config.guards import read_settings
from cartobench.config.params import PARAMS_FILE, Params, load_params, merged
from cartobench.digests import digest_of, files_of
from cartobench.errors import UserError
from cartobench.files import replacing, write_text
from cartobench.pipeline.own_files import own_files

#: A wheel carries these under template/; a checkout has them at its root.
TEMPLATE = (
    "Snakefile", "workflow", "presets", "params.yaml", "dvc.yaml", ".dvc/config",
    ".dvc/.gitignore", ".gitignore", ".dvcignore",
)  # fmt: skip
PACKAGE = Path(__file__).resolve().parent
SOURCE = PACKAGE / "template" if (PACKAGE / "template").is_dir() else PACKAGE.parents[1]
#: Where `upgrade_project` leaves the files that it replaces.
REPLACED = Path("workflow-0.1")


def init_project(folder: Path) -> None:
    """Copy the workflow into `folder`, and make it a git repository, which DVC needs."""
    if taken := [name for name in TEMPLATE if (folder / name).exists()]:
        raise UserError(f"{folder} already has {', '.join(taken)}. Choose a new or empty folder.")
    for name in TEMPLATE:
        _copy(name, folder)
    (folder / "profiles").symlink_to("workflow/profiles")  # where Snakemake looks for them
    if shutil.which("git") and not (folder / ".git").exists():
        subprocess.run(["git", "init", "--quiet"], cwd=folder, check=True)


def _copy(name: str, folder: Path) -> None:
    (folder / name).parent.mkdir(parents=True, exist_ok=True)
    if (SOURCE / name).is_dir():
        links = lambda at, names: [n for n in names if Path(at, n).is_symlink()]  # noqa: E731
        shutil.copytree(SOURCE / name, folder / name, ignore=links)
    elif name == "dvc.yaml":
        stages = (SOURCE / name).read_text().replace("scripts/run", "cartobench run")
        (folder / name).write_text(stages.replace("src/cartobench, ", ""))
    else:
        shutil.copy(SOURCE / name, folder / name)


def upgrade_project() -> None:
    """Give a project of version 0.1 today's workflow. Its settings and results stay as they are."""
    common = Path("workflow/rules/common.smk")
    if not (common.exists() and "cartobench.pipeline.schedule" in common.read_text()):
        return
    REPLACED.mkdir()
    for name in ("Snakefile", "dvc.yaml", "workflow"):
        if Path(name).exists():
            # DVC would take a second dvc.yaml for a second pipeline.
            Path(name).rename(REPLACED / name.replace("dvc", "dvc-stages"))
        _copy(name, Path())
    _carry_over_edits()
    for name in (
        ".dvcignore",
        *(f"presets/{p.name}" for p in SOURCE.glob("presets/*")),
    ):
        if not Path(name).exists():
            _copy(name, Path())
    with Path(".gitignore").open("a") as ignored:
        ignored.write("\n/runs/\n")
    print(f"Updated this project's workflow. The old one is in {REPLACED}/.", file=sys.stderr)


def _carry_over_edits() -> None:
    """Rules added at the end of the Snakefile, and settings in profiles, such as a cluster's."""
    added = (REPLACED / "Snakefile").read_text().partition("ancient(rules.report.output),\n")[2]
    with Path("Snakefile").open("a") as snakefile:
        snakefile.write(added)
    for old in REPLACED.glob("workflow/profiles/*/config.yaml"):
        new = old.relative_to(REPLACED)
        shipped = read_settings(new) if new.exists() else {}
        settings = merged(shipped, read_settings(old))
        settings.pop("rerun-triggers", None)
        if settings != shipped:
            write_text(new, yaml.safe_dump(settings, sort_keys=False))


def prepare_dvc() -> None:
    """Let DVC see all that the stages depend on, which dvc.yaml cannot say for every project."""
    _link_own_files()
    keys = [key for stage in _stages().values() for key in stage.get("params", [])]
    _state_defaults([key for key in keys if isinstance(key, str)])


def _link_own_files() -> None:
    params = load_params()
    people = [*Path("human").glob("answers.sqlite"), Path("human/reviews")]
    own = own_files(params)
    for stage, read in {
        "charts": own["charts"] + own["test_set"],
        "places": own["places"] + own["languages"] + own["questions"] + own["test_set"],
        "map_answers": own["photos"],
        "report": own["report"] + people,
    }.items():
        _link(Path("workflow/reads", stage), [*read, *filter(None, [params.preset])])


def show_to_dvc() -> None:
    """Call it after adding a file to human/, so that the next `dvc repro` follows that file."""
    if Path("dvc.lock").exists():
        _link_own_files()


def make_stage_folders(stage: str) -> None:
    """DVC expects all of a stage's outputs, even those of a study that is off."""
    for out in _stages().get(stage, {}).get("outs", []):
        (path,) = map(Path, [out] if isinstance(out, str) else out)
        if not path.suffix:
            path.mkdir(parents=True, exist_ok=True)


def _stages() -> dict[str, Any]:
    return dict(yaml.safe_load(Path("dvc.yaml").read_bytes())["stages"])


def _link(folder: Path, paths: list[Path]) -> None:
    """Fill `folder` with links to the user's files. DVC does not follow a link to a folder."""
    folder.mkdir(parents=True, exist_ok=True)
    files = (Path(file) for path in paths for file in files_of(path))
    wanted = {folder / f"{digest_of(str(file))[:8]}-{file.name}": file for file in files}
    there = {path for path in folder.iterdir() if path.is_symlink()}
    for link in there - set(wanted):
        link.unlink()
    for link in set(wanted) - there:
        link.symlink_to(os.path.relpath(wanted[link], folder))


def _state_defaults(keys: list[str]) -> None:
    """Add the keys that params.yaml leaves out, as DVC tracks only what is written there."""
    written = read_settings(PARAMS_FILE)
    absent = [key for key in keys if not _has(written, key)]
    if not absent:
        return
    from ruamel.yaml import YAML

    editor = YAML()  # which keeps comments and layout
    editor.preserve_quotes, editor.width = True, 1000
    settings = editor.load(PARAMS_FILE) or {}
    for key in absent:
        *sections, name = key.split(".")
        default = reduce(getattr, key.split("."), Params())
        section = reduce(lambda at, part: at.setdefault(part, {}), sections, settings)
        section[name] = {} if hasattr(default, "model_dump") else default
    with replacing(PARAMS_FILE) as partial:
        editor.dump(settings, partial)


def _has(settings: object, key: str) -> bool:
    first, _, rest = key.partition(".")
    return (
        isinstance(settings, dict)
        and first in settings
        and (not rest or _has(settings[first], rest))
    )
