# scripts/run --workflow-profile slurm --config shards=4
executor: slurm
jobs: 50
cores: 400
max-threads: 8
latency-wait: 60
rerun-incomplete: true
nolock: true
keep-going: true
scheduler: greedy
# For rules that state none. Add your cluster's slurm_account and slurm_partition here.
default-resources:
  mem_mb: 4000
  runtime: 60
