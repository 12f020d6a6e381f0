"""The study of places.

Writes:  data/places/, data/questions.parquet, data/answers/
Config:  places, geo
"""


rule places:
    """Read, clean and store the places."""
    input:
        after("places"),
    output:
        marker=done("places"),
    log:
        "logs/places/{job}.log",
    conda:
        ENVIRONMENT
    threads: LIGHT
    resources:
        mem_mb=4000,
        runtime=120,
    shell:
        STEP


rule questions:
    """Questions in each language, with computed answers."""
    input:
        after("questions"),
    output:
        marker=done("questions"),
    log:
        "logs/questions/{job}.log",
    conda:
        ENVIRONMENT
    threads: LIGHT
    resources:
        mem_mb=2000,
        runtime=30,
    shell:
        STEP


rule replies:
    """One model's replies, closed book and with retrieval."""
    input:
        after("replies"),
    output:
        marker=done("replies"),
    log:
        "logs/replies/{job}.log",
    conda:
        ENVIRONMENT
    threads: HEAVY
    resources:
        gpu=gpus("replies"),
        mem_mb=16000,
        runtime=240,
    shell:
        STEP
