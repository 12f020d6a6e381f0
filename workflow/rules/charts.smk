"""Sites, charts and the samples made from them.

Writes:  data/charts/SOURCE-HASH/{vfr,ifr}/IDENT.png, data/samples/
Config:  sites, charts, maps
"""


rule charts:
    """Sample the sites and make both charts of each."""
    input:
        after("charts"),
    output:
        marker=done("charts"),
    log:
        "logs/charts/{job}.log",
    conda:
        ENVIRONMENT
    threads: HEAVY
    priority: FIRST
    resources:
        mem_mb=2000,
        runtime=480,
    shell:
        STEP


rule samples:
    """A positive and a negative for each site, under both protocols."""
    input:
        after("samples"),
    output:
        marker=done("samples"),
    log:
        "logs/samples/{job}.log",
    conda:
        ENVIRONMENT
    threads: LIGHT
    priority: FIRST
    resources:
        mem_mb=2000,
        runtime=30,
    shell:
        STEP


rule cue_charts:
    """Draw the test sites again without one cue."""
    input:
        after("cue_charts"),
    output:
        marker=done("cue_charts"),
    log:
        "logs/cue_charts/{job}.log",
    conda:
        ENVIRONMENT
    threads: HEAVY
    priority: FIRST
    resources:
        mem_mb=2000,
        runtime=30,
    shell:
        STEP


rule controls:
    """The test split under each control and without each cue."""
    input:
        after("controls"),
    output:
        marker=done("controls"),
    log:
        "logs/controls/{job}.log",
    conda:
        ENVIRONMENT
    threads: LIGHT
    priority: FIRST
    resources:
        mem_mb=2000,
        runtime=30,
    shell:
        STEP


rule harder_questions:
    """Questions on choice, shift, rotation and points."""
    input:
        after("harder_questions"),
    output:
        marker=done("harder_questions"),
    log:
        "logs/harder_questions/{job}.log",
    conda:
        ENVIRONMENT
    threads: LIGHT
    priority: FIRST
    resources:
        mem_mb=2000,
        runtime=30,
    shell:
        STEP
