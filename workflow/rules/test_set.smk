"""The test sets of an export, in place of newly made ones. Only read where `test_set` is set.

Writes:  data/charts/export-HASH/, data/samples/, data/places/, data/questions.parquet
Config:  test_set, limit, geo.languages
"""


rule exported_charts:
    """Copy the export's charts."""
    input: export=OWN["test_set"]
    output: sites_table=update(SITES)
    params: args=arguments()
    log: "logs/exported_charts.log"
    benchmark: "logs/exported_charts.tsv"
    conda: ENVIRONMENT
    threads: LIGHT
    shell: step("export.run_data:unpack_charts")


rule exported_samples:
    """Copy the export's samples."""
    input: export=OWN["test_set"], sites=SITES
    output: tables=[update(table) for table in dict.fromkeys([STRICT, *SAMPLES])]
    params: args=arguments()
    log: "logs/exported_samples.log"
    benchmark: "logs/exported_samples.tsv"
    conda: ENVIRONMENT
    threads: LIGHT
    shell: step("export.run_data:unpack_samples")


rule exported_harder:
    """Copy the export's harder questions."""
    input: export=OWN["test_set"]
    output: out=update("data/samples/harder/harder.csv")
    params: args=arguments(limit=settings.limit)
    log: "logs/exported_harder.log"
    benchmark: "logs/exported_harder.tsv"
    conda: ENVIRONMENT
    threads: LIGHT
    shell: step("export.run_data:unpack_harder")


rule exported_places:
    """Copy the export's places."""
    input: export=OWN["test_set"]
    output:
        database=update(DATABASE),
        table=update("data/places/places.csv"),
        notes=update("data/places/notes.txt"),
    params: args=arguments()
    log: "logs/exported_places.log"
    benchmark: "logs/exported_places.tsv"
    conda: ENVIRONMENT
    threads: LIGHT
    shell: step("export.run_data:unpack_places")


rule exported_questions:
    """Copy the export's questions."""
    input: export=OWN["test_set"]
    output: out=update(QUESTIONS)
    params: args=arguments(languages=geo.languages, limit=settings.limit)
    log: "logs/exported_questions.log"
    benchmark: "logs/exported_questions.tsv"
    conda: ENVIRONMENT
    threads: LIGHT
    shell: step("export.run_data:unpack_questions")


ruleorder: exported_charts > charts
ruleorder: exported_samples > samples
ruleorder: exported_harder > harder_questions
ruleorder: exported_places > database
ruleorder: exported_questions > questions
