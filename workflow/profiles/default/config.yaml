cores: all
rerun-incomplete: true
# The project takes its own lock, which a killed run cannot leave behind.
nolock: true
keep-going: true
scheduler: greedy
resources:
  gpu: 1
