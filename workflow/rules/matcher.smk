"""The trained matcher.

Writes:  models/matcher.safetensors, data/samples/shifted/, data/answers/
Config:  matcher, maps.matcher
"""


rule train_matcher:
    """Train on the strict training split."""
    input:
        after("train_matcher"),
    output:
        marker=done("train_matcher"),
    log:
        "logs/train_matcher/{job}.log",
    conda:
        ENVIRONMENT
    threads: HEAVY
    resources:
        gpu=gpus("train_matcher"),
        mem_mb=8000,
        runtime=120,
    shell:
        STEP


rule match:
    """Answer the strict test split, aligned and shifted."""
    input:
        after("match"),
    output:
        marker=done("match"),
    log:
        "logs/match/{job}.log",
    conda:
        ENVIRONMENT
    threads: HEAVY
    resources:
        mem_mb=4000,
        runtime=60,
    shell:
        STEP
