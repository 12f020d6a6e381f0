"""What a Snakefile of version 0.1 imports first."""

raise SystemExit(
    "cartobench: This project's workflow is from version 0.1. `cartobench run` updates it."
)
