cores: all
# Receipts decide what is out of date (see rules/common.smk), so Snakemake's own triggers are off.
rerun-triggers: [mtime]
rerun-incomplete: true
# The project takes its own lock, which a killed run cannot leave behind.
nolock: true
keep-going: true
scheduler: greedy
resources:
  gpu: 1
