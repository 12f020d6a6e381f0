"""Charts, and the map study's items.

Writes:  data/charts/SOURCE-HASH/, data/samples/
Config:  seed, sites, charts, maps
"""

from cartobench.digests import content_digest

# Charts that differ never share a folder. Only its sites.csv is an output, which stands for the
# pictures beside it, so Snakemake never deletes a capture.
CHARTS = f"data/charts/{settings.charts.source}-{digest_of(settings.charts.identity())[:8]}"
if settings.test_set:
    CHARTS = f"data/charts/export-{content_digest(settings.test_set / 'SHA256SUMS')[:8]}"
SITES = f"{CHARTS}/sites.csv"
STRICT = "data/samples/strict.csv"
SAMPLES = expand("data/samples/{protocol}.csv", protocol=maps.protocols)
CUES = expand("data/samples/without/{cue}/sites.csv", cue=maps.cues)
CONTROLS = when(maps.controls or maps.cues, "data/samples/controls.csv")
HARDER = when(maps.protocols and maps.harder.count, "data/samples/harder/harder.csv")
PICTURES = [SITES, *CUES, *when(CONTROLS, "data/samples/blank.png")]
MAP_DATASET = when(maps.protocols, *PICTURES, STRICT, *SAMPLES, *CONTROLS, *HARDER)
DOWNLOADS_CHARTS = "://" in str(settings.charts.identity())


rule charts:
    """Sample the sites and make both charts of each."""
    input: own=OWN["charts"]
    output: sites_table=update(SITES)
    params:
        args=arguments(
            sites=settings.sites, charts=settings.charts, seed=seed, at_most=settings.trial_sites
        ),
    log: "logs/charts.log"
    benchmark: "logs/charts.tsv"
    conda: ENVIRONMENT
    localrule: DOWNLOADS_CHARTS
    threads: LIGHT if DOWNLOADS_CHARTS else HEAVY
    priority: 1
    resources: runtime=480
    shell: step("pipeline.steps.charts:make_charts")


rule samples:
    """A positive and a negative for each site, under both protocols."""
    input: sites=SITES
    output: strict=update(STRICT), study=update("data/samples/study.csv")
    params:
        args=arguments(
            charts=CHARTS, source=settings.charts.source, test_share=maps.test_share, seed=seed
        ),
    log: "logs/samples.log"
    benchmark: "logs/samples.tsv"
    conda: ENVIRONMENT
    threads: LIGHT
    priority: 1
    shell: step("maps.samples:write_samples")


rule cue_charts:
    """Draw the test sites again without one cue."""
    input: samples=STRICT, plain=SITES
    output: sites_table=update("data/samples/without/{cue}/sites.csv")
    params: args=arguments(lambda wildcards: {"cue": wildcards.cue}, charts=settings.charts)
    log: "logs/cue_charts/{cue}.log"
    benchmark: "logs/cue_charts/{cue}.tsv"
    conda: ENVIRONMENT
    threads: HEAVY
    priority: 1
    shell: step("pipeline.steps.charts:redraw_test_sites")


rule controls:
    """The test split under each control and without each cue."""
    input: samples=STRICT, pictures=[SITES, *CUES]
    output: out=update("data/samples/controls.csv"), blank=update("data/samples/blank.png")
    params:
        args=arguments(
            charts=CHARTS,
            controls=maps.controls,
            cue_charts={cue: f"data/samples/without/{cue}" for cue in maps.cues},
        ),
    log: "logs/controls.log"
    benchmark: "logs/controls.tsv"
    conda: ENVIRONMENT
    threads: LIGHT
    priority: 1
    shell: step("maps.controls:write_controls")


rule harder_questions:
    """Questions on choice, shift, rotation and points."""
    input: samples=STRICT, sites=SITES
    output: out=update("data/samples/harder/harder.csv")
    params: args=arguments(charts=CHARTS, settings=maps.harder, seed=seed)
    log: "logs/harder_questions.log"
    benchmark: "logs/harder_questions.tsv"
    conda: ENVIRONMENT
    threads: LIGHT
    priority: 1
    shell: step("pipeline.steps.harder:write_questions")
