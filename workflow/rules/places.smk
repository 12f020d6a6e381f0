"""The study of places.

Writes:  data/places/, data/questions.parquet, data/answers/places/
Config:  seed, places, geo
"""

DATABASE, QUESTIONS = "data/places/places.sqlite", "data/questions.parquet"
WITH_MODEL = [method for method in geo.methods if method != "no_model"]
ANSWERERS = {key_of(model): model for model in geo.models if WITH_MODEL}
ANSWERERS |= {"no_model": None} if "no_model" in geo.methods else {}
PLACE_ANSWERS = expand("data/answers/places/replies-{model}.parquet", model=ANSWERERS)
# Without the models, so that adding one reruns nothing for the others.
GEO = dict(places=settings.places, folder="data/places", settings=geo.model_copy(update={"models": []}))


rule database:
    """Read, clean and store the places."""
    input: own=OWN["places"]
    output:
        database=update(DATABASE),
        table=update("data/places/places.csv"),
        notes=update("data/places/notes.txt"),
    params: args=arguments(settings=settings.places, out="data/places")
    log: "logs/database.log"
    benchmark: "logs/database.tsv"
    conda: ENVIRONMENT
    localrule: "://" in settings.places.model_dump_json()
    threads: LIGHT
    resources: runtime=120
    shell: step("places.build:build_database")


rule questions:
    """Questions in each language, with computed answers."""
    input: database=DATABASE, own=OWN["languages"] + OWN["questions"]
    output: out=update(QUESTIONS)
    params: args=arguments(**GEO, seed=seed)
    log: "logs/questions.log"
    benchmark: "logs/questions.tsv"
    conda: ENVIRONMENT
    threads: LIGHT
    shell: step("pipeline.steps.questions:write_questions")


rule replies:
    """One model's replies, closed book and with retrieval."""
    input: database=DATABASE, questions=QUESTIONS, own=OWN["languages"]
    output: out=update("data/answers/places/replies-{model}.parquet")
    params: args=arguments(answerer, **GEO)
    log: "logs/replies/{model}.log"
    benchmark: "logs/replies/{model}.tsv"
    conda: ENVIRONMENT
    threads: lambda w: HEAVY if ANSWERERS[w.model] else LIGHT
    resources:
        gpu=lambda w: gpus(getattr(ANSWERERS[w.model], "device", "cpu")),
        mem_mb=32000,
        runtime=240,
    shell: step("pipeline.steps.replies:write_replies")
