"""Grades, the report and MLflow.

Writes:  data/grades/, reports/, mlflow.db, mlruns/
Config:  grading, experiment
"""


localrules:
    track,


rule grade:
    """Grade one job's stored answers."""
    input:
        after("grade"),
    output:
        marker=done("grade"),
    log:
        "logs/grade/{job}.log",
    conda:
        ENVIRONMENT
    threads: LIGHT
    resources:
        mem_mb=2000,
        runtime=30,
    shell:
        STEP


rule report:
    """Results with intervals, figures and the HTML page."""
    input:
        after("report"),
    output:
        marker=done("report", "all"),
        page="reports/index.html",
        results="reports/results.csv",
        metrics="reports/metrics.json",
    log:
        "logs/report/all.log",
    conda:
        ENVIRONMENT
    threads: LIGHT
    resources:
        mem_mb=4000,
        runtime=30,
    shell:
        STEP


rule track:
    """Log the run, and each measuring job as its child."""
    input:
        after("track"),
    output:
        marker=done("track"),
    log:
        "logs/track/{job}.log",
    conda:
        ENVIRONMENT
    threads: LIGHT
    resources:
        mem_mb=2000,
        runtime=30,
    shell:
        STEP
