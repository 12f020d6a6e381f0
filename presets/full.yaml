# Every experiment, on all samples, with models that run on a CPU. It takes hours on two cores,
# and downloads the pet photographs (800 MB). With real charts, set `cues: []`.
maps:
  models:
    - id: HuggingFaceTB/SmolVLM-256M-Instruct
      name: SmolVLM-256M
      layouts: [separate, side-by-side, stacked, overlay]
      tile_edge: 512
      reasoning_sites: 200
    - id: HuggingFaceTB/SmolVLM-500M-Instruct
      name: SmolVLM-500M
      layouts: [separate]
      tile_edge: 512
  controls: [swapped, blanked, shuffled, neighbours, lookalikes]
  cues: [terrain, lines, names]
  sanity:
    photos: 200
  harder:
    count: 200
matcher:
  steps: 5000
geo:
  models:
    - {id: HuggingFaceTB/SmolLM2-360M-Instruct, name: SmolLM2-360M}
    - {id: HuggingFaceTB/SmolLM2-1.7B-Instruct, name: SmolLM2-1.7B}
  questions: 100
  perturbations: [casual, typo, no_diacritics]
