"""Finished runs: the one in the project's working files, and those kept under runs/."""

import json
import os
import shutil
import sys
from functools import cached_property
from itertools import count
from pathlib import Path
from typing import Any, Self

from pydantic import BaseModel, Field, ValidationError

from cartobench.config.params import Params, stored_params
from cartobench.digests import content_digest, files_of
from cartobench.errors import UserError
from cartobench.files import write_text

KEPT = Path("runs")
LATEST = KEPT / "latest.txt"
MANIFEST, SETTINGS = Path("reports/run.json"), Path("data/settings.json")
#: Lists the files under reports/ that the last report wrote, and that the next may remove.
WRITTEN = Path("reports/.written")
#: The name of a run by version 0.1, which gave runs no names and wrote no manifest.
UNNAMED = "unnamed"


class Job(BaseModel):
    """One job of a run, whether it ran now or was reused."""

    name: str  # RULE or RULE/MODEL
    settings: dict[str, Any]
    seconds: float
    memory_mb: float  # the peak
    hardware: str
    model_revision: str | None = None
    grades: Path | None = None  # of its answers, if it answers
    models: list[Path] = []  # what it trained


class Run(BaseModel):
    """A run's files. Paths include `root`, from which the records' `images` also start."""

    format_version: int = 1
    root: Path = Field(default=Path(), exclude=True)
    name: str
    about: dict[str, str] = {}  # Commit, Software and Hardware, when the report was written
    missing: dict[str, int] = {}  # replies that never came, by job
    grades: list[Path]
    charts: Path | None = None
    samples: dict[str, Path] = {}  # by protocol
    harder: Path | None = None
    questions: Path | None = None
    places: Path | None = None
    jobs: list[Job] = []
    files: dict[str, str] = {}  # the hash of each file or folder of the run, by path from `root`

    @property
    def complete(self) -> bool:
        return not self.missing

    @property
    def reports(self) -> Path:
        return self.root / "reports"

    @cached_property
    def params(self) -> Params:
        return stored_params(self.root / SETTINGS)

    @property
    def data(self) -> dict[str, str]:
        """What tells two runs apart. The report is left out, as it names the commit."""
        return {name: self.files[name] for name in self.files if Path(name).parts[0] != "reports"}

    @property
    def intact(self) -> bool:
        return all(content_digest(self.root / name) == was for name, was in self.data.items())

    @classmethod
    def read(cls, root: Path) -> Self | None:
        """The run that wrote the report under `root`, finished or not."""
        try:
            run = cls.model_validate_json((root / MANIFEST).read_bytes())
        except FileNotFoundError:
            return cls._by_version_0_1(root)
        except ValidationError:
            return None
        if run.format_version > 1:
            raise UserError(f"{root / MANIFEST} is from a later cartobench; upgrade to read it.")
        run.root = root
        parts: list[BaseModel] = [run, *run.jobs]
        for part in parts:
            for name, value in part:
                if name not in ("root", "settings"):
                    setattr(part, name, _under(root, value))
        return run

    @classmethod
    def _by_version_0_1(cls, root: Path) -> Self | None:
        receipts = {f"{p.parent.name}/{p.stem}": p for p in root.glob("data/receipts/*/[!.]*.json")}
        if "report/all" not in receipts or not (root / SETTINGS).exists():
            return None
        flag = root / ".cartobench/done/report/all.outdated"
        began_again = flag.exists() and not flag.with_suffix(".done").exists()
        if began_again and max(receipts, key=lambda n: receipts[n].stat().st_mtime) != "report/all":
            return None
        settings = json.loads((root / SETTINGS).read_bytes())
        maps, geo = settings["maps"], settings["geo"]
        samples = {name: Path(f"data/samples/{name}.csv") for name in maps["protocols"]}
        parts: dict[str, Path] = {}
        if samples:
            made = json.loads(receipts[f"charts/{settings['charts']['source']}"].read_bytes())
            parts["charts"] = Path(next(iter(made["outputs"])))
        if samples and maps["harder"]["count"]:
            parts["harder"] = Path("data/samples/harder/harder.csv")
        if geo["methods"]:
            parts |= {"places": Path("data/places"), "questions": Path("data/questions.parquet")}
        whole: list[Path | str] = [
            *parts.values(),
            SETTINGS,
            "data/grades",
            "data/samples",
            "models",
            "reports",
        ]
        return cls(
            root=root,
            name=UNNAMED,
            grades=sorted(root.glob("data/grades/[!.]*.parquet")),
            samples=_under(root, samples),
            files={str(path): content_digest(root / path) for path in whole},
            **_under(root, parts),
        )

    def save(self, root: Path) -> None:
        """Write the manifest of a run whose paths start from the working directory."""
        write_text(root / MANIFEST, self.model_dump_json(indent=1))


def _under(root: Path, value: Any) -> Any:
    if isinstance(value, list):
        return [_under(root, item) for item in value]
    if isinstance(value, dict):
        return {key: _under(root, item) for key, item in value.items()}
    return root / value if isinstance(value, Path) else value


def run_names(project: Path = Path()) -> list[str]:
    return sorted(path.parents[1].name for path in (project / KEPT).glob(f"[!.]*/{MANIFEST}"))


def finished_run(project: Path = Path(), name: str | None = None) -> Run:
    """The kept run called `name`, or else the project's last finished run. Never a mixture."""
    if name is not None:
        if name not in (names := run_names(project)):
            raise UserError(f"No run is kept as '{name}'. Kept: {', '.join(names) or 'none'}.")
        run = Run.read(project / KEPT / name)
        if not (run and run.intact):
            raise UserError(f"Files of {project / KEPT / name} were changed or removed.")
        return run.model_copy(update={"name": name})
    run = Run.read(project)
    if run and run.complete and run.intact:
        return run
    if (project / LATEST).is_file():
        kept = finished_run(project, (project / LATEST).read_text().strip())
        print(f"The latest run is unfinished, so this is from {kept.root}.", file=sys.stderr)
        return kept
    why = f": {sum(run.missing.values())} replies are missing" if run and run.missing else ""
    raise UserError(f"{project.resolve()} holds no finished run{why}. Run it, or dvc pull.")


def keep(run: Run) -> None:
    """Copy the working directory's run to runs/NAME. Another run of that name becomes NAME.1."""
    folder = KEPT / run.name
    again = _is_kept(run, folder)  # then only its report can be new
    to = folder if again else KEPT / f".partial-{run.name}"
    shutil.rmtree(KEPT / f".partial-{run.name}", ignore_errors=True)
    names = [name for name in run.files if not (again and name in run.data)]
    names += [f"{run.charts}/manifest.csv"] if run.charts else []  # says when each was made
    for file in {file for name in names for file in files_of(Path(name))}:
        _copy(Path(file), to / file)
    run.save(to)
    if not again:
        if Path("human").is_dir():  # people's records name pictures there
            (to / "human").symlink_to("../../human")
        if folder.exists():
            numbered = (KEPT / f"{run.name}.{number}" for number in count(1))
            folder.rename(next(path for path in numbered if not path.exists()))
        to.rename(folder)
    write_text(LATEST, f"{run.name}\n")


def keep_earlier_run() -> None:
    """Keep a finished run that came from version 0.1 or from DVC, before a new one replaces it."""
    run = Run.read(Path())
    kept = run and any(_is_kept(run, KEPT / name) for name in run_names())
    if run and run.complete and not kept and run.intact:
        keep(run)
    if run and not MANIFEST.exists():
        page = Path("reports/index.html")
        shown = page.read_text(encoding="utf-8") if page.exists() else ""
        exhibits = (path for path in Path("reports").glob("*/*") if f'id="{path.stem}"' in shown)
        write_text(WRITTEN, "".join(f"{path}\n" for path in exhibits))
        shutil.rmtree("data/receipts")


def _is_kept(run: Run, folder: Path) -> bool:
    there = Run.read(folder)
    return there is not None and there.data == run.data and there.intact


def _copy(file: Path, to: Path) -> None:
    """Pictures are many and are only ever replaced whole, so runs share them where they can."""
    to.parent.mkdir(parents=True, exist_ok=True)
    try:
        (os.link if file.match("*.png") and file.parts[0] == "data" else shutil.copy)(file, to)
    except OSError:
        shutil.copy(file, to)
