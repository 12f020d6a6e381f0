# Every rule on a handful of items, to see that all works. Its figures mean nothing.
heavy_jobs: 2
sites:
  count: 6
maps:
  protocols: [strict]
  prompts: [2]
  models:
    - id: HuggingFaceTB/SmolVLM-256M-Instruct
      name: SmolVLM-256M
      layouts: [side-by-side]
      tile_edge: 256
      reasoning_sites: 1
  controls: [shuffled]
  cues: [names]
  reasoning_tokens: 8
  harder:
    kinds: [rotation]
    count: 1
matcher:
  steps: 5
geo:
  models:
    - id: HuggingFaceTB/SmolLM2-135M-Instruct
      name: SmolLM2-135M
  questions: 1
  sql_questions: 1
  sql_attempts: 1
  sql_tokens: 32
  reply_tokens: 16
