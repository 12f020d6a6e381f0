"""Models, probes and people on the map samples.

Writes:  data/looks/, data/answers/, models/probes/
Config:  maps, shards
"""


rule inference:
    """One pass over each sample, for its answers and embeddings."""
    input:
        after("inference"),
    output:
        marker=done("inference"),
    log:
        "logs/inference/{job}.log",
    conda:
        ENVIRONMENT
    threads: HEAVY
    priority: FIRST
    resources:
        gpu=gpus("inference"),
        mem_mb=16000,
        runtime=240,
    shell:
        STEP


rule zero_shot:
    """A model's own answers, from its stored passes."""
    input:
        after("zero_shot"),
    output:
        marker=done("zero_shot"),
    log:
        "logs/zero_shot/{job}.log",
    conda:
        ENVIRONMENT
    threads: LIGHT
    resources:
        mem_mb=2000,
        runtime=30,
    shell:
        STEP


rule probes:
    """Classifiers on a model's last hidden state."""
    input:
        after("probes"),
    output:
        marker=done("probes"),
    log:
        "logs/probes/{job}.log",
    conda:
        ENVIRONMENT
    threads: HEAVY
    resources:
        mem_mb=8000,
        runtime=120,
    shell:
        STEP


rule difference:
    """Classifiers on an encoder's view of the pixel difference."""
    input:
        after("difference"),
    output:
        marker=done("difference"),
    log:
        "logs/difference/{job}.log",
    conda:
        ENVIRONMENT
    threads: HEAVY
    resources:
        mem_mb=8000,
        runtime=120,
    shell:
        STEP


rule sanity:
    """The cat-or-dog check."""
    input:
        after("sanity"),
    output:
        marker=done("sanity"),
    log:
        "logs/sanity/{job}.log",
    conda:
        ENVIRONMENT
    threads: HEAVY
    resources:
        gpu=gpus("sanity"),
        mem_mb=16000,
        runtime=240,
    shell:
        STEP


rule chain_of_thought:
    """Let a model reason before it answers."""
    input:
        after("chain_of_thought"),
    output:
        marker=done("chain_of_thought"),
    log:
        "logs/chain_of_thought/{job}.log",
    conda:
        ENVIRONMENT
    threads: HEAVY
    resources:
        gpu=gpus("chain_of_thought"),
        mem_mb=16000,
        runtime=240,
    shell:
        STEP


rule harder_answers:
    """A model's answers to the harder questions."""
    input:
        after("harder_answers"),
    output:
        marker=done("harder_answers"),
    log:
        "logs/harder_answers/{job}.log",
    conda:
        ENVIRONMENT
    threads: HEAVY
    resources:
        gpu=gpus("harder_answers"),
        mem_mb=16000,
        runtime=240,
    shell:
        STEP


rule human:
    """Collect the answers that `cartobench trial` has stored."""
    input:
        after("human"),
    output:
        marker=done("human"),
    log:
        "logs/human/{job}.log",
    conda:
        ENVIRONMENT
    threads: LIGHT
    resources:
        mem_mb=2000,
        runtime=30,
    shell:
        STEP
