"""`cartobench check`: the preflight that every run starts with."""

import argparse


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--preset", help="check with these overrides, such as presets/study.yaml")


def run(args: argparse.Namespace) -> None:
    from cartobench.config.params import load_params
    from cartobench.pipeline.preflight import require_ready

    params = load_params({"preset": args.preset} if args.preset else {})
    maps, geo = params.maps, params.geo
    models = [*(model.spec for model in maps.models), *maps.encoders] if maps.protocols else []
    models += geo.models if set(geo.methods) - {"no_model"} else []
    require_ready(
        params, models, charts=bool(maps.protocols), places=bool(geo.methods), contact=True
    )
    print("Nothing is missing. `cartobench run -n` lists the jobs that would run.")
