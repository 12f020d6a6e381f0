# The settings of a run. docs/settings.md lists them all; presets/ holds sets of overrides.
name: null # the run is kept as runs/NAME; by default its preset's name
preset: null
limit: null # a number of items, for a cheap trial
seed: 0
shards: 1

models: [] # for both studies, such as {id: my-model, server: {base_url: "http://localhost:8000/v1"}}

sites:
  count: 1185
  file: null # your own sites; otherwise airports and heliports in MA, NY, DE, AZ and HI

charts:
  source: drawn # drawn, faa, skyvector, tiles or folder

maps:
  protocols: [strict, study]
  test_share: 0.3
  prompts: [1, 2, 3, 4, 5, 6, 7, 8]
  main_prompt: null # for further layouts and controls; by default 2, or else the first
  system_prompt: null
  examples: 0 # few-shot, with pictures
  models:
    - id: HuggingFaceTB/SmolVLM-256M-Instruct
      name: SmolVLM-256M
      layouts: [separate]
      tile_edge: 512
      sites: 60 # a seeded subsample, which leaves the probes 30 test samples; null for all
  encoders:
    - id: facebook/dinov2-small
      name: DINOv2-small
  classifiers: [logistic, svm, xgboost]
  matcher: true
  controls: []
  cues: []
  harder:
    count: 0

matcher:
  steps: 500

places:
  files: [] # your own places; otherwise an extract of OpenStreetMap for Lagos

geo:
  models:
    - id: HuggingFaceTB/SmolLM2-360M-Instruct
      name: SmolLM2-360M
  methods: [closed_book, tools, sql, oracle, grounded, no_model]
  languages: [en, yo]
  questions: 30
