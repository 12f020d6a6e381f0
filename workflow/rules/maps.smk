"""Models and probes on the map samples.

Writes:  data/passes/, data/answers/maps/, models/probes/
Config:  seed, shards, maps
"""

MODELS = {key_of(model): model for model in maps.models}
ENCODERS = {key_of(model): model for model in maps.encoders}
PAIRS = [*SAMPLES, *CONTROLS]
MAP_ANSWERS = when(
    maps.protocols,
    *(
        f"data/answers/maps/{experiment}-{key}.parquet"
        for key, model in MODELS.items()
        for experiment, wanted in {
            "probes": not model.server,
            "zero_shot": model.zero_shot,
            "sanity": model.zero_shot and maps.sanity.photos,
            "chain_of_thought": model.zero_shot and model.reasoning_sites,
            "harder_answers": model.zero_shot and HARDER,
        }.items()
        if wanted
    ),
    *expand("data/answers/maps/probes-{key}.parquet", key=ENCODERS),
    *when(maps.matcher, "data/answers/maps/match-matcher.parquet"),
)


wildcard_constraints:
    shard=r"(@\d+of\d+)?",
    model=r"[A-Za-z0-9._-]+",


rule inference:
    """One forward pass over each sample, for its answers and embeddings."""
    input: tables=embedded, pictures=PICTURES
    output: out=update("data/passes/{model}{shard}.parquet")
    params: args=arguments(shard_to_show)
    log: "logs/inference/{model}{shard}.log"
    benchmark: "logs/inference/{model}{shard}.tsv"
    conda: ENVIRONMENT
    threads: HEAVY
    priority: 1
    resources: gpu=map_gpus, mem_mb=32000, runtime=240
    shell: step("maps.inference:write_passes")


rule zero_shot:
    """A model's own answers, from its stored passes."""
    input: passes=passes, tables=PAIRS
    output: out=update("data/answers/maps/zero_shot-{model}.parquet")
    params: args=arguments(was_shown)
    log: "logs/zero_shot/{model}.log"
    benchmark: "logs/zero_shot/{model}.tsv"
    conda: ENVIRONMENT
    threads: LIGHT
    shell: step("maps.zero_shot:write_zero_shot")


rule probes:
    """Classifiers on a model's last hidden state, or on an encoder's view of the difference."""
    input: passes=passes, tables=embedded
    output:
        out=update("data/answers/maps/probes-{model}.parquet"),
        weights=directory("models/probes/{model}"),
    params:
        args=arguments(
            was_shown, classifiers=maps.classifiers, shuffled="shuffled" in maps.controls, seed=seed
        ),
    log: "logs/probes/{model}.log"
    benchmark: "logs/probes/{model}.tsv"
    conda: ENVIRONMENT
    threads: HEAVY
    resources: mem_mb=8000, runtime=120
    shell: step("maps.probes:write_probes")


rule sanity:
    """The cat-or-dog check."""
    input: photos=OWN["photos"]
    output: out=update("data/answers/maps/sanity-{model}.parquet")
    params: args=arguments(lambda w: {"spec": map_model(w).spec}, settings=maps.sanity, seed=seed)
    log: "logs/sanity/{model}.log"
    benchmark: "logs/sanity/{model}.tsv"
    conda: ENVIRONMENT
    threads: HEAVY
    resources: gpu=map_gpus, mem_mb=32000, runtime=240
    shell: step("maps.sanity:write_sanity")


rule chain_of_thought:
    """Let a model reason before it answers."""
    input: tables=SAMPLES, pictures=SITES
    output: out=update("data/answers/maps/chain_of_thought-{model}.parquet")
    params:
        args=arguments(
            lambda w: to_show(w) | {"sites": map_model(w).reasoning_sites},
            max_tokens=maps.reasoning_tokens,
        ),
    log: "logs/chain_of_thought/{model}.log"
    benchmark: "logs/chain_of_thought/{model}.tsv"
    conda: ENVIRONMENT
    threads: HEAVY
    resources: gpu=map_gpus, mem_mb=32000, runtime=240
    shell: step("maps.generation:write_reasoning")


rule harder_answers:
    """A model's answers to the harder questions."""
    input: questions=HARDER
    output: out=update("data/answers/maps/harder_answers-{model}.parquet")
    params:
        args=arguments(
            lambda w: to_show(w) | {"reasoned": 2 * map_model(w).reasoning_sites},
            max_tokens=maps.reasoning_tokens,
        ),
    log: "logs/harder_answers/{model}.log"
    benchmark: "logs/harder_answers/{model}.tsv"
    conda: ENVIRONMENT
    threads: HEAVY
    resources: gpu=map_gpus, mem_mb=32000, runtime=240
    shell: step("maps.generation:write_choices")
