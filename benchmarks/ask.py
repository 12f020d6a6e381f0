"""How often `ask` is right, declines, or gives a wrong value.

    python benchmarks/ask.py wordings [FILE] [--places FILE ... --areas FILE] [--model ID]

`wordings` fills each wording of FILE (default: ask_wordings.txt) with places, types it in several
ways, and compares the value with that of the query that the wording stands under.
"""

import argparse
from pathlib import Path
from random import Random
from string import Template

import pandas as pd
import yaml

from cartobench.coordinates import NOTATIONS, format_point
from cartobench.geo.algebra.query import SIDES, Unanswerable, parse_query
from cartobench.geo.algebra.sql import run_query
from cartobench.geo.lookup.gazetteer import Gazetteer
from cartobench.geo.parsing.answering import RuleAssisted
from cartobench.places.build import store_from_files
from cartobench.text import name_key, unmark

NOTATION_WORDS = {"dd": "decimal degrees", "ddm": "DDM", "dms": "DMS", "utm": "UTM"}


def with_typo(text, rng):
    spots = [at for at in range(1, len(text) - 4) if text[at - 1 : at + 4].isalpha()]
    at = rng.choice(spots or [0])
    this, following = text[at], text[at + 1]
    return (
        text[:at] + rng.choice([following, this * 2 + following, following + this]) + text[at + 2 :]
    )


STYLES = {
    "clean": lambda text, rng: text,
    "casual": lambda text, rng: unmark(text).lower().rstrip("?."),
    "typo": lambda text, rng: with_typo(unmark(text), rng),
}


def filled(path, gazetteer, styles, seed):
    """Each wording as a question, with its true value; that of `decline` is empty."""
    rng, places = Random(seed), gazetteer.store.table("places")
    areas = [area.name for area in gazetteer.areas]
    unique = places[~places.name.map(name_key).duplicated(keep=False) & (places.name.str.len() > 3)]
    unique = [
        p for p in unique.itertuples() if [m.place.id for m in gazetteer.find(p.name)] == [p.id]
    ]
    kinds = [gazetteer.kinds.of(c) for c, n in places.category.value_counts().items() if n > 40]
    kinds = sorted(
        {k for k in kinds if k.concept in gazetteer.lexicons["yo"].kinds}
        - {gazetteer.kinds.of("landmark")},
        key=str,
    )
    for line in Path(path).read_text().splitlines():
        if line.startswith("="):
            meaning = line[2:]
        if (
            line.startswith(("=", "#"))
            or not line
            or (not areas and any(s in line + meaning for s in ("X", "$Z", "get: area")))
        ):
            continue
        lexicon = gazetteer.lexicons["yo" if line.startswith("yo ") else "en"]
        for style in styles:
            (a, b, c), (k, other), notation = (
                rng.sample(unique, 3),
                rng.sample(kinds, 2),
                rng.choice(NOTATIONS),
            )
            slots = {
                "A": a.name,
                "B": b.name,
                "C": c.name,
                "Z": a.area,
                "N": notation,
                "K": k.label,
                "L": other.label,
            }
            slots |= {"P": format_point(a.lat, a.lon, notation)} | dict(
                zip("XY", rng.sample(areas, min(2, len(areas))), strict=False)
            )
            words = slots | {"Nw": NOTATION_WORDS[notation]}
            for slot, kind in (("K", k), ("L", other)):
                words |= {slot: kind.name(lexicon), f"{slot}s": kind.name(lexicon, plural=True)}
            truth = ""
            if meaning != "decline":
                quoted = {
                    slot: '"' + text.replace('"', '\\"') + '"' for slot, text in slots.items()
                }
                query = parse_query(yaml.safe_load(Template(meaning).substitute(quoted)))
                try:
                    truth = run_query(query, gazetteer.store, gazetteer).value
                except Unanswerable:
                    continue
                if not truth:
                    continue
                truth = lexicon.sides[SIDES.index(truth)][0] if query.get == "direction" else truth
            question = STYLES[style](Template(line.removeprefix("yo ")).substitute(words), rng)
            yield {"language": lexicon.code, "style": style, "question": question, "truth": truth}


def scored(table, answers):
    table = table.assign(answer=[a.answer for a in answers], value=[a.value for a in answers])
    right = table.value == table.truth
    return table.assign(
        right=right, declined=~right & table.value.eq(""), wrong=~right & table.value.ne("")
    )


def report(table, by):
    shares = table.groupby(by)[["right", "declined", "wrong"]].mean().mul(100).round(1)
    print(shares.assign(n=table.groupby(by).size()).to_string())


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("job", choices=["wordings"])
    parser.add_argument("file", nargs="?", default=Path(__file__).with_name("ask_wordings.txt"))
    parser.add_argument("--places", type=Path, nargs="*", default=[])
    parser.add_argument("--areas", type=Path)
    parser.add_argument("--model")
    parser.add_argument("--styles", nargs="+", default=list(STYLES), choices=STYLES)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--out", type=Path, help="a CSV for the questions and answers")
    args = parser.parse_args()
    gazetteer = Gazetteer(store_from_files(args.places, args.areas))
    table = pd.DataFrame(filled(args.file, gazetteer, args.styles, args.seed))
    table = scored(table, RuleAssisted(gazetteer).answer(table.question.tolist(), None))
    report(table, ["language", "style"])
    if args.out:
        table.to_csv(args.out, index=False)


if __name__ == "__main__":
    main()
