"""Run both studies. Settings are in params.yaml; `--configfile presets/quick.yaml` overrides them."""

from snakemake.utils import min_version

min_version("9.0")


include: "workflow/rules/common.smk"
include: "workflow/rules/charts.smk"
include: "workflow/rules/maps.smk"
include: "workflow/rules/matcher.smk"
include: "workflow/rules/places.smk"
include: "workflow/rules/results.smk"


rule all:
    default_target: True
    input:
        ancient(rules.track.output.marker.format(job="mlflow")),
        ancient(rules.report.output),
