"""The run's report, and the list of the files that make up the run."""

import shutil
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from cartobench.config.params import Params
from cartobench.digests import content_digest, files_of
from cartobench.files import replacing, write_text
from cartobench.provenance import commit, hardware, libraries
from cartobench.report.build import build_report
from cartobench.runs import SETTINGS, WRITTEN, Job, Run
from cartobench.stamps import stamp_file, stamps_behind

REPORTS = Path("reports")


def write_report(
    grades: Sequence[Path],
    sites: Path | None,
    samples: Sequence[Path],
    harder: Path | None,
    questions: Path | None,
    places: Sequence[Path],
    others: Sequence[Path],
    params: Params,
) -> None:
    about = {"Commit": commit(), "Software": libraries(), "Hardware": hardware()}
    charts, database = sites and sites.parent, places[0].parent if places else None
    strict = samples[0].with_name("strict.csv") if samples else None
    with TemporaryDirectory(prefix=".reports-", dir=".") as staging:
        build_report(grades, charts, strict, about, Path(staging), params, database)
        pages = _publish(Path(staging))
    write_text(SETTINGS, params.model_dump_json(indent=1))
    data = [*grades, *samples, *places, *others, *filter(None, [sites, harder, questions])]
    by_output = stamps_behind(data)
    stamps = by_output.values()
    graded = {by_output[file].files("input")[0]: file for file in grades}
    Run(
        name=params.run_name,
        about=about,
        missing={stamp.name: stamp.missing for stamp in stamps if stamp.missing},
        grades=list(grades),
        charts=charts,
        samples={table.stem: table for table in samples},
        harder=harder,
        questions=questions,
        places=database,
        jobs=[
            Job(
                **stamp.model_dump(exclude={"grades", "models"}),
                grades=graded.get(stamp.files("output")[0]),
                models=[path for path in stamp.files("output") if path.parts[0] == "models"],
            )
            for stamp in stamps
        ],
        files={path.as_posix(): content_digest(path) for path in [*data, SETTINGS, *pages]},
    ).save(Path())
    # Grades of jobs that the run no longer has. Their answers stay.
    for dropped in set(Path("data/grades").glob("*.parquet")) - set(grades):
        if stamp_file(dropped).exists():
            dropped.unlink()
            stamp_file(dropped).unlink()


def _publish(staging: Path) -> list[Path]:
    """Replace the last report's files in reports/, and leave all others."""
    new = {REPORTS / Path(file).relative_to(staging): file for file in files_of(staging)}
    old = set(map(Path, WRITTEN.read_text().splitlines())) if WRITTEN.exists() else set()
    for path in old - set(new):
        path.unlink(missing_ok=True)
    write_text(WRITTEN, "".join(f"{path}\n" for path in new))
    for path, file in new.items():
        with replacing(path) as partial:
            shutil.move(file, partial)
    return list(new)
