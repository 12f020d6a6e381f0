"""Run both studies. Settings are in params.yaml; `--configfile presets/quick.yaml` overrides them.

Rules of your own can go at the end of this file, and read any file that these rules write.
"""

from snakemake.utils import min_version

min_version("9.27")


include: "workflow/rules/common.smk"
include: "workflow/rules/dataset.smk"
include: "workflow/rules/maps.smk"
include: "workflow/rules/matcher.smk"
include: "workflow/rules/places.smk"
include: "workflow/rules/servers.smk"
include: "workflow/rules/results.smk"

if settings.test_set:

    include: "workflow/rules/test_set.smk"


rule all:
    """The report, kept under the run's name and logged to MLflow."""
    default_target: True
    input: "reports/index.html", "runs/latest.txt", "logs/mlflow.txt"


rule dataset:
    """The items of both studies. No model is asked."""
    input: MAP_DATASET, when(geo.methods, QUESTIONS)


rule maps:
    """The graded answers of the map study."""
    input: MAP_DATASET, grades_of(MAP_ANSWERS)


rule places:
    """The graded answers of the study of places."""
    input: grades_of(PLACE_ANSWERS)


# What the stages of dvc.yaml ask for.
rule map_dataset:
    input: MAP_DATASET


rule map_answers:
    input: MAP_ANSWERS


rule place_answers:
    input: PLACE_ANSWERS
