"""Making a project: a folder with the workflow and its settings."""

import shutil
import subprocess
from pathlib import Path

from cartobench.errors import UserError

#: A wheel carries these under template/; a checkout has them at its root.
TEMPLATE = (
    "Snakefile", "workflow", "presets", "params.yaml", "dvc.yaml", ".dvc/config",
    ".dvc/.gitignore", ".gitignore",
)  # fmt: skip


def init_project(folder: Path) -> None:
    """Copy the workflow into `folder`, and make it a git repository, which DVC needs."""
    package = Path(__file__).resolve().parent
    source = package / "template" if (package / "template").is_dir() else package.parents[1]
    if taken := [name for name in TEMPLATE if (folder / name).exists()]:
        raise UserError(f"{folder} already has {', '.join(taken)}. Choose a new or empty folder.")
    for name in TEMPLATE:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        copy = shutil.copytree if (source / name).is_dir() else shutil.copy
        copy(source / name, folder / name)
    (folder / "profiles").symlink_to("workflow/profiles")  # where Snakemake looks for them
    stages = folder / "dvc.yaml"
    stages.write_text(stages.read_text().replace("scripts/run", "cartobench run"))
    if shutil.which("git") and not (folder / ".git").exists():
        subprocess.run(["git", "init", "--quiet"], cwd=folder, check=True)
