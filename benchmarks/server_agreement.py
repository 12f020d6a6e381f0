"""The same weights behind a real chat server and in the local engine, on either study.

    python benchmarks/server_agreement.py maps URL --charts DIR
    python benchmarks/server_agreement.py places URL --model HuggingFaceTB/SmolLM2-360M-Instruct

For llama.cpp, convert the weights with its convert_hf_to_gguf.py. Set the projector's
`clip.vision.preproc_image_size` to 0, so that it too reads a map as one tile. It still
puts a space and blank lines before SmolVLM's pictures; `--its-tokens` makes the engine do the same.
"""

import argparse
import json
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

import pandas as pd
from huggingface_hub import hf_hub_download

from cartobench import api
from cartobench.config.models import ModelSpec
from cartobench.config.server import Server


def with_llama_cpps_tokens(model, folder):
    shutil.copytree(Path(hf_hub_download(model, "config.json")).parent, folder)
    template, tokenizer = folder / "chat_template.json", folder / "tokenizer.json"
    text = json.loads(template.read_text())["chat_template"]
    text = text.replace("{{':'}}", "{{': '}}").replace("'<image>'", "'ĊĊ<image>'")
    template.write_text(json.dumps({"chat_template": text}))
    # ĊĊ spells the token of a blank line. As an added token, it cannot merge with the space.
    words, settings = json.loads(tokenizer.read_text()), folder / "tokenizer_config.json"
    added = words["added_tokens"][0] | {"content": "ĊĊ", "special": False}
    number = words["model"]["vocab"]["ĊĊ"]
    words["added_tokens"].append(added | {"id": number})
    tokenizer.write_text(json.dumps(words))
    config = json.loads(settings.read_text())
    config["added_tokens_decoder"][str(number)] = {k: v for k, v in added.items() if k != "id"}
    settings.write_text(json.dumps(config))
    return str(folder)


def maps(args, specs):
    names = sorted(path.name for path in (args.charts / "vfr").glob("*.png"))[: args.count // 2]
    charts = args.charts.absolute()
    pairs = [
        (charts / "vfr" / name, charts / "ifr" / other)
        for at, name in enumerate(names)
        for other in (name, names[at - 1])
    ]
    with TemporaryDirectory() as folder:
        samples = Path(folder) / "samples.csv"
        pd.DataFrame(pairs, columns=["a", "b"]).to_csv(samples, index=False)
        if args.its_tokens:
            specs[1] = specs[1].model_copy(
                update={"id": with_llama_cpps_tokens(args.model, Path(folder) / "model")}
            )
        served, local = (api.score(samples, spec, prompts=range(1, 9)) for spec in specs)
    both = served.join(local.add_suffix("_local"))
    both = both.assign(
        same=both.answer == both.answer_local,
        gap=(both.p_yes - both.p_yes_local).abs(),
        mass=pd.to_numeric(both.yes_no_mass),
        mass_local=pd.to_numeric(both.yes_no_mass_local),
    )
    print(both.groupby("prompt")[["same", "gap", "mass", "mass_local"]].mean().round(3))
    print(f"{len(both)} replies: {both.same.sum()} same answers; statuses {set(both.status)}")
    print(both[~both.same][["prompt", "reply", "answer_local", "p_yes", "p_yes_local"]].to_string())
    print(f"p_yes differs by {both.gap.mean():.3f} on average and {both.gap.max():.3f} at most")


def places(args, specs):
    from cartobench.config.geo import Geo
    from cartobench.geo.methods.answering import Study
    from cartobench.geo.questions.table import make_questions
    from cartobench.places.build import store_from_files
    from cartobench.scoring.grading import grade

    settings = Geo(questions=args.count)
    with store_from_files([]) as store:
        study = Study(make_questions(settings, store, 0, "openstreetmap"), store, settings)
        for method in args.methods:
            served, local = (grade(study.records(spec, [method])) for spec in specs)
            same = served.reply.str.strip() == local.reply.str.strip()
            print(
                f"{method}, {len(local)} replies: {same.sum()} the same text, "
                f"{(served.score == local.score).sum()} the same score; accuracy "
                f"{served.score.mean():.1%} served and {local.score.mean():.1%} local; "
                f"served statuses {served.status.value_counts().to_dict()}"
            )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("study", choices=("maps", "places"))
    parser.add_argument("url")
    parser.add_argument("--model", default="HuggingFaceTB/SmolVLM-256M-Instruct")
    parser.add_argument("--charts", type=Path)
    parser.add_argument("--its-tokens", action="store_true")
    parser.add_argument("--count", type=int, default=8, help="pairs, or questions a language")
    parser.add_argument("--methods", nargs="+", default=["closed_book", "oracle"])
    parser.add_argument("--max-tokens", type=int, default=2048)
    args = parser.parse_args()
    server = Server(base_url=args.url, concurrency=1, max_tokens=args.max_tokens)
    local = ModelSpec(id=args.model, precision="fp32", tile_edge=512)
    {"maps": maps, "places": places}[args.study](
        args, [local.model_copy(update={"server": server}), local]
    )
