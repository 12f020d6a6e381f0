"""The Lagos study's figures.

table      Every method for each model, by language and tier. It resumes, and keeps what has
           finished in --out; with --print-only it asks no model.
ceiling    A scripted, competent agent behind the stand-in chat server.
questions  Write a split's questions to --out as CSV.
scale      The time to make questions, and to run each form's query, on invented places.
"""

import argparse
import sys
import time
from pathlib import Path

import numpy as np
import pandas as pd

from cartobench.config.geo import DEFAULT_MODEL, Geo
from cartobench.config.models import ModelSpec
from cartobench.geo.algebra.query import parse_query
from cartobench.geo.algebra.sql import run_query
from cartobench.geo.lookup.gazetteer import Gazetteer
from cartobench.geo.methods.answering import Study, open_text_model
from cartobench.geo.questions.table import make_questions
from cartobench.places.build import store_from_files, store_from_frame
from cartobench.records import read_records, write_records
from cartobench.scoring.grading import grade
from cartobench.scoring.results import summarise

MODELS = ["HuggingFaceTB/SmolLM2-360M-Instruct", DEFAULT_MODEL]
METHODS = ["closed_book", "tools", "oracle", "sql", "grounded", "no_model"]
SYSTEM = ["model", "experiment", "variant"]


def study_of(args):
    settings = Geo(
        questions=args.questions,
        split=args.split,
        languages=args.languages,
        perturbations=args.perturbations,
    )
    store = store_from_files(args.places, args.areas)
    return Study(make_questions(settings, store, args.seed), store, settings)


def table(args):
    study, finished = study_of(args), []
    for name in args.models:
        spec = ModelSpec(id=name, name=name.split("/")[-1].removesuffix("-Instruct"))
        model = None if args.print_only else open_text_model(spec)
        for method in args.methods:
            who = (None, None) if method == "no_model" else (spec, model)
            path = args.out / f"{spec.label if who[0] else 'rules'}-{method}.parquet"
            asked = study.questions.question.tolist()
            if not path.exists() or read_records(path).question.tolist() != asked:
                if args.print_only:
                    print(f"Not finished: {path.stem}")
                    continue
                start = time.process_time()
                write_records(study.answer(method, *who), path)
                print(f"{path.stem}: {time.process_time() - start:.0f} s of CPU", flush=True)
            finished.append(path)
    if finished:
        show(pd.concat(map(read_records, dict.fromkeys(finished)), ignore_index=True))


def show(records):
    graded = grade(records)
    for by in ("tier", "well_known"):
        rows = summarise(graded, [by])
        cells = rows[["accuracy", "low", "high"]].mul(100).to_numpy()
        rows["cell"] = ["{:.0f} ({:.0f} to {:.0f})".format(*cell) for cell in cells]
        rows["column"] = rows.language + f", {by} " + rows[by].astype(str)
        rows["column"] += ", n=" + rows.n.astype(str)
        wide = rows.pivot(index=[*SYSTEM, "protocol"], columns="column", values="cell")
        print(wide.to_csv(sep="|"))
    graded["answerable"] = graded.kind != "unanswerable"
    outcomes = graded.groupby([*SYSTEM, "language", "answerable"]).outcome.value_counts()
    print(outcomes.unstack(fill_value=0).to_csv(sep="|"))


def ceiling(args):
    sys.path.append(str(Path(__file__).parents[1] / "tests"))
    from standins.agent import competent
    from standins.chat_server import ChatServer

    study = study_of(args)
    with ChatServer(competent(study.questions, study.gazetteer.categories)) as server:
        spec = ModelSpec(id="scripted stand-in", server={"base_url": server.url})
        graded = grade(study.records(spec, ["tools", "sql", "oracle"]))
    print(graded.groupby(SYSTEM).score.agg(["size", "mean"]))
    for row in graded[graded.score < 1].itertuples():
        print(row.variant, row.question, row.truth, row.reply, sep=" | ")


def questions(args):
    study_of(args).questions.to_csv(args.out, index=False)


def scale(args):
    rng = np.random.default_rng(0)
    syllables = np.array([c + v for c in "bdfgjklmnprstwy" for v in "aeiou"])
    places = {
        "name": ["".join(name).title() for name in rng.choice(syllables, (args.size, 5))],
        "category": rng.choice(["market", "school", "hospital", "church", "bank"], args.size),
        "lat": rng.uniform(6.35, 6.72, args.size),
        "lon": rng.uniform(2.7, 4.37, args.size),
    }
    store = store_from_frame(pd.DataFrame(places))
    start = time.process_time()
    asked = make_questions(Geo(questions=args.questions, languages=["en"]), store, args.seed)
    print(f"{len(asked)} questions on {args.size:,} places: {time.process_time() - start:.1f} s")
    gazetteer = Gazetteer(store)
    for form, queries in asked[asked.kind != "unanswerable"].groupby("form")["query"]:
        start = time.process_time()
        for query in queries:
            run_query(parse_query(query), store, gazetteer)
        print(f"{form}: {1000 * (time.process_time() - start) / len(queries):.1f} ms a query")


if __name__ == "__main__":
    jobs = {job.__name__: job for job in (table, ceiling, questions, scale)}
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("job", choices=jobs)
    parser.add_argument("--questions", type=int, default=100, help="per language")
    parser.add_argument("--models", nargs="+", default=MODELS)
    parser.add_argument("--methods", nargs="+", default=METHODS, choices=METHODS)
    parser.add_argument("--languages", nargs="+", default=["en", "yo"])
    parser.add_argument("--perturbations", nargs="*", default=[])
    parser.add_argument("--places", type=Path, nargs="*", default=[])
    parser.add_argument("--areas", type=Path)
    parser.add_argument("--split", default="test", choices=["development", "test"])
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--out", type=Path, default=Path("lagos-results"))
    parser.add_argument("--print-only", action="store_true")
    parser.add_argument("--size", type=int, default=20_000)
    arguments = parser.parse_args()
    jobs[arguments.job](arguments)
