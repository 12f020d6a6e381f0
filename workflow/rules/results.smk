"""People's answers and submissions, grades, the report, kept runs and MLflow.

Writes:  data/answers/people/, data/grades/, reports/, runs/, mlflow.db, mlruns/
Config:  name, submissions, grading, experiment
"""

from cartobench.scoring.sheets import sheets_in
from cartobench.trial.store import DATABASE as HUMAN_STORE, fingerprint

HUMAN = "data/answers/people/human-all.parquet"
SUBMITTED = when(settings.submissions, "data/answers/people/submissions-all.parquet")
OTHERS = when(Path("human", HUMAN_STORE).exists(), HUMAN) + SUBMITTED
ANSWERS = {Path(file).stem: file for file in [*MAP_ANSWERS, *PLACE_ANSWERS, *OTHERS]}
PROBED = [job.removeprefix("probes-") for job in ANSWERS if job.startswith("probes-")]
TRACKING_SERVER = os.environ.get("MLFLOW_TRACKING_URI")


localrules: keep, track


rule human:
    """Collect the answers that `cartobench trial` has stored."""
    input: shown=when(maps.protocols, SITES, STRICT, *HARDER)  # other charts get rows of their own
    output: out=update(HUMAN)
    params: args=arguments(folder="human", watch={"answers": fingerprint(Path("human"))})
    log: "logs/human.log"
    benchmark: "logs/human.tsv"
    conda: ENVIRONMENT
    threads: LIGHT
    shell: step("pipeline.steps.human:write_human_answers")


rule submissions:
    """Read replies that were made elsewhere."""
    input:
        files=OWN["report"],
        tables=[*SAMPLES, *HARDER],
        pictures=when(maps.protocols, SITES),
        questions=when(geo.methods, QUESTIONS),
    output: out=update("data/answers/people/submissions-all.parquet")
    params: args=arguments(examples=maps.examples)
    log: "logs/submissions.log"
    benchmark: "logs/submissions.tsv"
    conda: ENVIRONMENT
    threads: LIGHT
    shell: step("export.submissions:write_submissions")


rule grade:
    """Grade one job's stored answers. Reviewers' grades replace ours."""
    input:
        unpack(items_of),
        answers=lambda wildcards: ANSWERS[wildcards.job],
        languages=OWN["languages"],
        reviews=sheets_in(),
    output: out=update("data/grades/{job}.parquet")
    params: args=arguments(bands=settings.grading)
    log: "logs/grade/{job}.log"
    benchmark: "logs/grade/{job}.tsv"
    conda: ENVIRONMENT
    threads: LIGHT
    shell: step("pipeline.steps.grade:write_grades")


rule report:
    """Results with intervals, figures and the HTML page. run.json lists the files of the run."""
    input:
        grades=grades_of(ANSWERS.values()),
        sites=when(maps.protocols, SITES),
        samples=SAMPLES,
        harder=HARDER,
        questions=when(geo.methods, QUESTIONS),
        places=when(geo.methods, *rules.database.output),
        others=[
            *MAP_DATASET,
            *when("match-matcher" in ANSWERS, MATCHER, SHIFTED),
            *expand("models/probes/{model}", model=PROBED),
        ],
    output:
        page=update("reports/index.html"),
        results=update("reports/results.csv"),
        headlines=update("reports/headlines.csv"),
        metrics=update("reports/metrics.json"),
        manifest=update("reports/run.json"),
        settings=update("data/settings.json"),
    params: args=arguments(params=settings)
    log: "logs/report.log"
    benchmark: "logs/report.tsv"
    conda: ENVIRONMENT
    threads: LIGHT
    shell: step("pipeline.steps.report:write_report")


rule keep:
    """Copy the run to runs/NAME, unless replies are missing."""
    input: manifest="reports/run.json"
    output: latest=update("runs/latest.txt")
    params: args=arguments(leaves={"copy": f"runs/{settings.run_name}/reports/run.json"})
    log: "logs/keep.log"
    benchmark: "logs/keep.tsv"
    conda: ENVIRONMENT
    threads: LIGHT
    shell: step("pipeline.steps.keep:keep_run")


rule track:
    """Log the run to MLflow, and note the link to it."""
    input: manifest="reports/run.json"
    output: link=update("logs/mlflow.txt")
    params:
        args=arguments(
            watch={"store": digest_of(TRACKING_SERVER or Path.cwd())},  # it may hold a password
            leaves={"store": when(not TRACKING_SERVER, "mlflow.db")},
        ),
    log: "logs/track.log"
    benchmark: "logs/track.tsv"
    conda: ENVIRONMENT
    threads: LIGHT
    shell: step("pipeline.steps.track:track_run")
