# Both studies for models behind chat APIs. Nothing is downloaded or trained.
# Put in your own models and their prices, set their keys, then:
#   cartobench check --preset presets/api.yaml
#   cartobench run --configfile presets/api.yaml --limit 4
#   cartobench run --configfile presets/api.yaml
models:
  - id: gpt-6-luna # the key is read from OPENAI_API_KEY
    layouts: [separate]
    server:
      base_url: https://api.openai.com/v1
      max_spend_usd: 10 # counted at high default prices until you give the real ones:
      # input_usd_per_million: ...
      # output_usd_per_million: ...
  - id: gemini-3.8-flash # GEMINI_API_KEY
    layouts: [separate]
    server:
      base_url: https://generativelanguage.googleapis.com/v1beta/openai/
      max_spend_usd: 10
  # - {id: my-model, studies: [geo], server: {base_url: "http://localhost:8000/v1"}}
sites:
  count: 150
maps:
  protocols: [strict]
  prompts: [2]
  models: []
  encoders: []
  matcher: false
geo:
  models: []
