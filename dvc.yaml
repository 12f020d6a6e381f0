stages:
  run:
    cmd: scripts/run
    # Snakemake knows what is out of date, your own charts and places included, so always ask it.
    always_changed: true
    params:
      - params.yaml:
    outs:
      - data:
          persist: true
      - models:
          persist: true
      - reports:
          persist: true
metrics:
  - reports/metrics.json
plots:
  - accuracy:
      template: bar_horizontal
      x: accuracy
      y:
        reports/headlines.csv: system
