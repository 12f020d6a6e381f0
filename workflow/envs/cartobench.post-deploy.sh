#!/usr/bin/env bash
# Jobs import cartobench itself from the project, so only its libraries are installed here.
set -euo pipefail
"$CONDA_PREFIX/bin/python" -m pip install --quiet --requirement workflow/envs/requirements.lock
# Lock: 2548911560 5346
