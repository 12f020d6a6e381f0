# Both studies as published. `cartobench check --preset presets/study.yaml` names what is missing.
# Check SkyVector's terms first. Needs OPENAI_API_KEY, MISTRAL_API_KEY, GEMINI_API_KEY and Ollama.
sites:
  count: 1185
charts:
  source: skyvector
maps:
  prompts: [1, 2, 3, 4, 5, 6, 7, 8]
  models:
    - {id: Salesforce/blip2-opt-2.7b, name: BLIP-2}
    - {id: dandelin/vilt-b32-finetuned-vqa, name: ViLT}
    - {id: unc-nlp/lxmert-vqa-uncased, name: LXMERT-VQA}
    - {id: unc-nlp/lxmert-gqa-uncased, name: LXMERT-GQA}
    - {id: facebook/flava-full, name: FLAVA, zero_shot: false}
    - {id: microsoft/git-base, name: GIT, zero_shot: false}
  encoders:
    - {id: openai/clip-vit-base-patch32, name: CLIP}
  matcher: false
  sanity:
    photos: 200
places:
  grid3: {}
  openstreetmap: {} # stands for the paper's Google Maps categories
  region: https://github.com/wmgeolab/geoBoundaries/raw/9469f09/releaseData/gbOpen/NGA/ADM1/geoBoundaries-NGA-ADM1.geojson
  region_name: Lagos
  areas: https://github.com/wmgeolab/geoBoundaries/raw/9469f09/releaseData/gbOpen/NGA/ADM2/geoBoundaries-NGA-ADM2.geojson
geo:
  questions: 30
  area_kind: lga
  models:
    - id: mistral-large-latest
      server: {base_url: "https://api.mistral.ai/v1"}
    - id: gpt-6-luna # succeeds GPT-3.5, which is retired
      server: {base_url: "https://api.openai.com/v1", reasoning_tokens: 2048}
    - id: gpt-4o # retires on 2027-01-14
      server: {base_url: "https://api.openai.com/v1"}
    - id: gemini-3.8-flash
      server: {base_url: "https://generativelanguage.googleapis.com/v1beta/openai/", reasoning_tokens: 2048}
    - id: llama2
      server: {base_url: "http://localhost:11434/v1", concurrency: 2}
    - id: llama3
      server: {base_url: "http://localhost:11434/v1", concurrency: 2}
