"""The trained matcher.

Writes:  models/matcher.safetensors, data/shifted/, data/answers/maps/
Config:  seed, matcher
"""

MATCHER, SHIFTED = "models/matcher.safetensors", "data/shifted/shifted.csv"


rule train_matcher:
    """Train on the strict training split."""
    input: samples=STRICT, pictures=SITES
    output: out=update(MATCHER)
    params: args=arguments(settings=settings.matcher, seed=seed)
    log: "logs/train_matcher.log"
    benchmark: "logs/train_matcher.tsv"
    conda: ENVIRONMENT
    threads: HEAVY
    resources: gpu=gpus(settings.matcher.device), mem_mb=8000, runtime=120
    shell: step("pipeline.steps.matcher_training:train_on_split")


rule match:
    """Answer the strict test split, aligned and shifted."""
    input: weights=MATCHER, samples=STRICT, controls=CONTROLS, harder=HARDER, pictures=PICTURES
    output: out=update("data/answers/maps/match-matcher.parquet"), shifted=update(SHIFTED)
    params: args=arguments(charts=CHARTS, seed=seed)
    log: "logs/match.log"
    benchmark: "logs/match.tsv"
    conda: ENVIRONMENT
    threads: HEAVY
    shell: step("maps.matcher_answers:write_matches")
