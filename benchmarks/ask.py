"""How often `ask` is right, declines, or gives a wrong value; and its time at a million places.

study     The study's questions, held out unless --split is development, graded as in a run.
wordings  Each wording of --file, filled with places and typed in three ways.
nlmaps    The questions of NLmaps (--file: question, query), with our names and kinds put in.
scale     The time to read and answer a question among --size invented places.
"""

import argparse
import re
import time
import zlib
from pathlib import Path
from random import Random
from string import Template

import numpy as np
import pandas as pd
import yaml

from cartobench.config.geo import DEFAULT_MODEL, Geo
from cartobench.config.models import ModelSpec
from cartobench.coordinates import NOTATIONS, format_point
from cartobench.geo.algebra.query import SIDES, Unanswerable, parse_query
from cartobench.geo.algebra.sql import run_query
from cartobench.geo.asking import ask
from cartobench.geo.lookup.gazetteer import Gazetteer
from cartobench.geo.lookup.kinds import plural_of
from cartobench.geo.parsing.answering import RuleAssisted
from cartobench.geo.questions.table import make_questions
from cartobench.places.build import store_from_files, store_from_frame
from cartobench.scoring.grading import grade
from cartobench.text import unmark

NOTATION_WORDS = {"dd": "decimal degrees", "ddm": "DDM", "dms": "DMS", "utm": "UTM"}
#: Keys and values of OpenStreetMap that are said as a verb or an adjective, not as a kind.
NOT_A_NOUN = (
    "sport",
    "cuisine",
    "second_hand",
    "advertising",
    "emergency",
    "railway",
    "station",
    "fast_food",
    "construction",
    "recycling",
    "ice_cream",
    "seafood",
    "taxi",
)
SCALE_QUESTIONS = [
    "How far is {a} from {b}?",
    "Which bank is second nearest to {a}?",
    "Ọjà mélòó ni ó wà láàárín kìlómítà méjì sí {a}?",
    "Which school is nearest to the bank that is nearest to {a}?",
    "How far is Zorblax Memorial Hospital from {b}?",
]


def with_typo(text, rng):
    at = rng.choice(
        [at for at in range(1, len(text) - 3) if text[at - 1 : at + 4].isalpha()] or [0]
    )
    this, following = text[at : at + 2]
    typed = rng.choice([following, this * 2 + following, following + this])
    return text[:at] + typed + text[at + 2 :]


STYLES = {
    "clean": lambda text, rng: text,
    "casual": lambda text, rng: unmark(text).lower().rstrip("?."),
    "typo": lambda text, rng: with_typo(unmark(text), rng),
}


class Filler:
    """Draws places with a name of their own, and kinds that both languages have a word for."""

    def __init__(self, gazetteer, seed):
        self.gazetteer, self.rng = gazetteer, Random(seed)
        places = gazetteer.store.table("places")
        drawn = places[places.name.str.len() > 3].sample(
            min(len(places) // 2, 1500), random_state=seed
        )
        self.places = [
            p
            for p in drawn.itertuples()
            if [m.place.id for m in gazetteer.find(p.name)] == [p.id]
            and not gazetteer.kinds.of(p.name).concept
        ]
        common = {
            gazetteer.kinds.of(c) for c, n in places.category.value_counts().items() if n > 40
        }
        shared = gazetteer.lexicons["yo"].kinds.keys() - {"landmark"}
        self.kinds = sorted((kind for kind in common if kind.concept in shared), key=str)
        self.areas = [area.name for area in gazetteer.areas]

    def result(self, fields):
        try:
            return run_query(parse_query(fields), self.gazetteer.store, self.gazetteer)
        except Unanswerable:
            return None


def wordings(args, gazetteer):
    fill = Filler(gazetteer, args.seed)
    for line in (
        (args.file or Path(__file__).with_name("ask_wordings.txt")).read_text().splitlines()
    ):
        if line.startswith("="):
            meaning = line[2:]
        elif line[:1] not in ("", "#") and (
            fill.areas or not re.search(r"\$\{?[XZ]|get: area", line + meaning)
        ):
            for style in args.styles:
                yield from one_wording(line, meaning, style, fill)


def one_wording(line, meaning, style, fill):
    rng, lexicon = fill.rng, fill.gazetteer.lexicons["yo" if line.startswith("yo ") else "en"]
    places, kinds, notation = (
        rng.sample(fill.places, 3),
        rng.sample(fill.kinds, 2),
        rng.choice(NOTATIONS),
    )
    slots = {slot: place.name for slot, place in zip("ABC", places, strict=True)}
    slots |= dict(zip("XY", rng.sample(fill.areas, min(2, len(fill.areas))), strict=False))
    slots |= {
        "Z": places[0].area,
        "N": notation,
        "P": format_point(places[0].lat, places[0].lon, notation),
    }
    words = slots | {"Nw": NOTATION_WORDS[notation]}
    for slot, kind in zip("KL", kinds, strict=True):
        slots[slot] = kind.label
        words |= {slot: kind.name(lexicon), f"{slot}s": kind.name(lexicon, plural=True)}
    truth = ""
    if meaning != "decline":
        quoted = {slot: "'" + text.replace("'", "''") + "'" for slot, text in slots.items()}
        result = fill.result(yaml.safe_load(Template(meaning).substitute(quoted)))
        if not (result and result.value):
            return
        truth = (
            lexicon.sides[SIDES.index(result.value)][0] if result.value in SIDES else result.value
        )
    question = STYLES[style](Template(line.removeprefix("yo ")).substitute(words), rng)
    group = f"{lexicon.code}, {'answerable' if truth else 'to decline'}"
    yield {"group": group, "question": question, "truths": [truth]}


def nlmaps(args, gazetteer):
    """Half of the questions, by a hash, are held out. One is left out if it does not name its
    kind and places as its query does, or if it needs a distance that NLmaps leaves unsaid."""
    fill = Filler(gazetteer, args.seed)
    for question, query in pd.read_csv(args.file)[["question", "query"]].to_numpy():
        if zlib.crc32(question.encode()) % 2 == (args.split == "test"):
            yield from one_nlmap(question, query, fill)


def one_nlmap(question, query, fill):
    tags = re.findall(r"keyval\('([^']*)','(.*?)'\)", query)
    names = list(dict.fromkeys(v.removeprefix("City of ") for k, v in tags if k == "name"))
    cities = [
        v.removeprefix("City of ") for v in re.findall(r"area\(keyval\('name','(.*?)'\)", query)
    ]
    kinds = [v.replace("_", " ") for k, v in tags if not re.match("name$|de:|is_in|place$", k)]
    place = fill.rng.choice([p for p in fill.places if p.area])
    other = fill.rng.choice(
        [p for p in fill.places if p.area == place.area and p != place] or [None]
    )
    kind, spots = fill.rng.choice(fill.kinds), [name for name in names if name not in cities]
    if (
        any(part in NOT_A_NOUN for tag in tags[-1:] for part in tag)
        or not other
        or len(set(cities)) > 1
        or len(spots) > 2
        or not names
        or "keyval('name',and" in query
    ):
        return
    swaps = dict(zip(spots, [place.name, other.name], strict=False)) | dict.fromkeys(
        cities, place.area
    )
    for noun in kinds[:1]:
        said = next(
            (n for n in (plural_of(noun), noun) if re.search(rf"\b{re.escape(n)}\b", question)), "?"
        )
        swaps[said] = kind.label if said == noun else plural_of(kind.label)
    pattern = "|".join(rf"\b{re.escape(old)}\b" for old in sorted(swaps, key=len, reverse=True))
    if not set(re.findall(pattern, question)) >= swaps.keys() - set(cities if spots else ()):
        return
    question = re.sub(pattern, lambda found: swaps[found[0]], question)
    nearest = {"kind": kind.label, "from": place.name, "order": "nearest"}
    side = re.match(r"query\((north|south|east|west)\(area", query)
    within = re.search(r"maxdist\((\d+)\)", query)
    asks_more = re.search(r"findkey\((?!'name'[,)])", query)
    group = "side of an area" if side else "simple"
    if asks_more or kinds[1:]:
        group, fields = "to decline", None
    elif "for(" in query or "nodup" in query:
        return
    elif query.startswith("dist") and len(spots) + len(kinds) == 2 and spots:
        fields = {"get": "distance"} | (
            nearest if kinds else {"from": place.name, "named": other.name}
        )
    elif kinds and len(spots) == 1 and re.search(r"maxdist\(\w+\),topx\(1\)", query):
        fields = {"get": "name"} | nearest
    elif kinds and len(spots) == 1 and within:
        fields = {
            "get": "count",
            "kind": kind.label,
            "from": place.name,
            "max_km": int(within[1]) / 1000,
        }
    elif kinds and not spots and "around" not in query:
        fields = {"get": "name" if re.search(r"(latlong\(|'name',)topx", query) else "count"}
        fields |= {"kind": kind.label, "area": place.area}
        if side:
            centre = fill.gazetteer.named(place.area).area
            fields |= {"side": side[1], "from": f"{centre.lat:.7f}, {centre.lon:.7f}"}
    else:
        return
    result = fields and fill.result(fields)
    any_one = result and fields["get"] == "name" and "order" not in fields
    truths = [row["name"] for row in result.rows] if any_one else [result.value if result else ""]
    yield {"group": group, "question": question, "truths": truths or [""]}


def study(args, gazetteer):
    settings = Geo(questions=args.questions, split=args.split, perturbations=args.perturbations)
    table = make_questions(settings, gazetteer.store, args.seed)
    typed = table.perturbation.fillna("").eq("").map({True: "clean", False: "perturbed"})
    return table.assign(group=table.tier + ", " + table.language + ", " + typed).to_dict("records")


def scored(table, gazetteer, model):
    answers = []
    ask(
        table.question.tolist(),
        gazetteer,
        None if model == "none" else ModelSpec(id=model),
        answers,
    )
    table = table.assign(reply=[a.answer for a in answers], value=[a.value for a in answers])
    if "truths" in table:
        right = pd.Series(
            [value in truths for value, truths in zip(table.value, table.truths, strict=True)]
        )
    else:
        right = grade(table).score.eq(1)
    table["asked_model"] = [answer.opinion is not None for answer in answers]
    return table.assign(
        right=right, declined=~right & table.value.eq(""), wrong=~right & table.value.ne("")
    )


def report(table):
    groups = table.groupby("group")
    shares = groups[["right", "declined", "wrong", "asked_model"]].mean().mul(100).round(1)
    print(shares.assign(n=groups.size()).to_string())


def scale(args):
    rng = np.random.default_rng(0)
    syllables = np.array([c + v for c in "bdfgjklmnprstwy" for v in "aeiou"])
    words = np.array(["".join(rng.choice(syllables, rng.integers(3, 5))) for _ in range(60_000)])
    first, second = (words[(rng.random(args.size) ** 3 * len(words)).astype(int)] for _ in range(2))
    kinds = rng.choice(["market", "hospital", "school", "bank", "hotel", "church"], args.size)
    names = pd.Series(
        [f"{a} {b} {k}".title() for a, b, k in zip(first, second, kinds, strict=True)]
    )
    position = {"lat": rng.uniform(6.35, 6.75, args.size), "lon": rng.uniform(2.7, 4.4, args.size)}
    store = store_from_frame(pd.DataFrame({"name": names, "category": kinds, **position}))
    start = time.perf_counter()
    rules, unique, rng = (
        RuleAssisted(Gazetteer(store)),
        names.drop_duplicates(keep=False).tolist(),
        Random(0),
    )
    print(f"{args.size:,} places; the name index took {time.perf_counter() - start:.1f} s")
    for wording in SCALE_QUESTIONS:
        times, answered = [], 0
        for a, b in (rng.sample(unique, 2) for _ in range(50)):
            start = time.perf_counter()
            (answer,) = rules.answer([wording.format(a=with_typo(a, rng), b=b)], None)
            times.append(1000 * (time.perf_counter() - start))
            answered += a in answer.answer and bool(answer.value)
        print(
            f"{wording} median {np.median(times):.1f} ms, slowest {max(times):.1f} ms, "
            f"{answered}/50 answered"
        )


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("job", choices=["study", "wordings", "nlmaps", "scale"])
    parser.add_argument("--file", type=Path)
    parser.add_argument("--places", type=Path, nargs="*", default=[])
    parser.add_argument("--areas", type=Path)
    parser.add_argument("--models", nargs="+", default=["none", DEFAULT_MODEL])
    parser.add_argument("--split", default="test", choices=["development", "test"])
    parser.add_argument("--questions", type=int, default=300, help="per language")
    parser.add_argument("--perturbations", nargs="*", default=["casual", "typo", "no_diacritics"])
    parser.add_argument("--styles", nargs="+", default=list(STYLES), choices=STYLES)
    parser.add_argument("--size", type=int, default=1_000_000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--out", type=Path, help="a CSV for the last model's answers")
    args = parser.parse_args()
    if args.job == "scale":
        return scale(args)
    gazetteer = Gazetteer(store_from_files(args.places, args.areas))
    table = pd.DataFrame(
        {"study": study, "wordings": wordings, "nlmaps": nlmaps}[args.job](args, gazetteer)
    )
    for model in args.models:
        print(f"Model: {model}")
        report(answered := scored(table, gazetteer, model))
    return args.out and answered.to_csv(args.out, index=False)


if __name__ == "__main__":
    main()
