# Each stage asks Snakemake for its part, and Snakemake reruns only the jobs that are out of date.
stages:
  settings:
    desc: Check the settings, and link your own files that they name, so that DVC sees those too.
    cmd: scripts/run --prepare-dvc
    params:
      - params.yaml:
    outs:
      - workflow/reads: {cache: false, persist: true}
  charts:
    cmd: scripts/run map_dataset
    params: [preset, limit, seed, test_set, sites, charts, maps.protocols, maps.test_share, maps.controls, maps.cues, maps.harder]
    deps: [src/cartobench, workflow/rules, workflow/reads/charts]
    outs:
      - data/charts: {persist: true}
      - data/samples: {persist: true}
  places:
    cmd: scripts/run data/questions.parquet
    params: [preset, limit, seed, test_set, places, geo]
    deps: [src/cartobench, workflow/rules, workflow/reads/places]
    outs:
      - data/places: {persist: true}
      - data/questions.parquet: {persist: true}
      - data/.questions.parquet.stamp: {persist: true}
  map_answers:
    cmd: scripts/run map_answers
    params: [preset, limit, seed, shards, models, maps, matcher]
    deps: [src/cartobench, workflow/rules, workflow/reads/map_answers, data/charts, data/samples]
    outs:
      - data/passes: {persist: true}
      - data/shifted: {persist: true}
      - data/answers/maps: {persist: true}
      - models: {persist: true}
  place_answers:
    cmd: scripts/run place_answers
    params: [preset, limit, models, geo]
    deps: [src/cartobench, workflow/rules, workflow/reads/places, data/places, data/questions.parquet]
    outs:
      - data/answers/places: {persist: true}
  report:
    cmd: scripts/run
    params:
      - params.yaml:
    deps: [src/cartobench, workflow/rules, workflow/reads/report, data/answers/maps, data/answers/places]
    outs:
      - data/answers/people: {persist: true}
      - data/grades: {persist: true}
      - data/settings.json: {persist: true}
      - reports: {persist: true}
metrics:
  - reports/metrics.json
plots:
  - accuracy:
      template: bar_horizontal
      x: accuracy
      y:
        reports/headlines.csv: system
