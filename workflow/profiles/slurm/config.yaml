# scripts/run --workflow-profile slurm --config shards=4
# Add your cluster's slurm_account and slurm_partition under default-resources.
executor: slurm
jobs: 50
cores: 400
max-threads: 8
latency-wait: 60
rerun-triggers: [mtime]
rerun-incomplete: true
nolock: true
keep-going: true
scheduler: greedy
