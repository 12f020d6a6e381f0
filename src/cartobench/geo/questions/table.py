"""The table of questions: one row for each item, language and perturbation."""

import hashlib
import json
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import count, cycle, islice
from pathlib import Path
from random import Random
from typing import Any

import pandas as pd
from tqdm import tqdm

from cartobench.config.geo import Geo, Split
from cartobench.coordinates import NOTATIONS
from cartobench.errors import UserError
from cartobench.geo.algebra.query import Unanswerable, parse_query
from cartobench.geo.lookup.gazetteer import Gazetteer
from cartobench.geo.questions.forms import NEED_AREAS, PLAN
from cartobench.geo.questions.second_truth import Unclear
from cartobench.geo.questions.subjects import Draw, Subjects
from cartobench.geo.questions.truths import Draft, Truths
from cartobench.geo.questions.wording import filled, load_wordings, with_typo, without_diacritics
from cartobench.languages import ENGLISH, load_languages
from cartobench.places.store import PlacesStore
from cartobench.scoring.grading import grade
from cartobench.tables import read_table
from cartobench.text import fold

Row = dict[str, Any]

CORE = 30
_TEXTS = (
    *("item", "language", "question", "kind", "truth", "options", "answer", "query", "tier"),
    *("category", "form", "cluster", "wording", "base_item", "perturbation", "protocol"),
    *("region", "source"),
)
_FLAGS = ("well_known", "core")
_DRAWS = 60
_FEWEST_WELL_KNOWN = 10
_WELL_KNOWN_SHARE = 0.5  # beyond the core set
#: The forms of few-shot examples. Each names a place, so none can be a test question too.
_EXAMPLE_FORMS = (
    *("nearest", "distance", "count_between", "unknown_place", "locate", "coordinates"),
    *("nearer", "nearest_to_nearest", "direction", "kth_nearest", "count_on_side", "what"),
)


def make_questions(settings: Geo, store: PlacesStore, seed: int, source: str = "") -> pd.DataFrame:
    """A larger count extends a smaller one."""
    region = region_of(settings, store)
    rows: list[Row] = []
    if settings.questions:
        gazetteer = Gazetteer(store, settings.language_files)
        maker = _Maker(settings, gazetteer, settings.split, region)
        items = islice(maker.items(seed), settings.questions)
        for item in tqdm(items, "Questions", settings.questions, mininterval=2, delay=5):
            rows += item
    if settings.own_questions:
        rows += _own_questions(settings.own_questions, settings.language_files)
    if not rows:
        raise UserError("There are no questions: set geo.questions or geo.own_questions.")
    table = pd.DataFrame(rows).assign(source=source, region=region)
    table = table.reindex(columns=[*_TEXTS, *_FLAGS, "lat", "lon"])
    table[list(_TEXTS)] = table[list(_TEXTS)].astype("string").fillna("").astype(str)
    table[list(_FLAGS)] = table[list(_FLAGS)].eq(True)
    # A language that cannot be graded is refused before anything is asked in it.
    firsts = table.drop_duplicates("language")
    grade(firsts.assign(reply="?"), language_files=settings.language_files)
    # As a protocol, a perturbation gets a row of results to itself.
    return table.assign(protocol=table.perturbation)


def make_examples(settings: Geo, gazetteer: Gazetteer, region: str, wanted: int) -> list[Row]:
    """Few-shot examples from the development split; fewer where the data gives no more."""
    clean = settings.model_copy(update={"perturbations": []})
    maker = _Maker(clean, gazetteer, "development", region)
    drawn = (
        maker.item([form], Random(f"example/{turn}"), True, turn, {})
        for turn, form in zip(range(wanted + len(_EXAMPLE_FORMS)), cycle(_EXAMPLE_FORMS))
    )
    return [row for item in islice(filter(None, drawn), wanted) for row in item]


def region_of(settings: Geo, store: PlacesStore) -> str:
    """The region that is set, or Lagos where the places lie in it and around its centre."""
    if settings.region:
        return settings.region
    ((inside, around),) = store.query(
        "SELECT AVG(CASE WHEN lat BETWEEN 6.35 AND 6.72 AND lon BETWEEN 2.69 AND 4.37"
        " THEN 1.0 ELSE 0.0 END), MIN(lat) < 6.55 AND MIN(lon) < 3.4 AND MAX(lon) > 3.35"
        " FROM places"
    ).rows
    if inside >= 0.95 and around:
        return "Lagos"
    if "closed_book" in settings.methods:
        raise UserError("Set geo.region to the name of the region that these places are in.")
    return ""


def _digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:10]


def _tier(number: int) -> str:
    """The core set, as many harder questions, and then one of each in turn."""
    return "harder" if (number % 2 if number >= 2 * CORE else number >= CORE) else "basic"


class _Maker:
    def __init__(self, settings: Geo, gazetteer: Gazetteer, split: Split, region: str) -> None:
        self.settings, self.split, store = settings, split, gazetteer.store
        self.languages = list(dict.fromkeys(settings.languages))
        self.wordings = load_wordings(self.languages, settings.language_files)
        self.subjects = Subjects(store, gazetteer, self.wordings[ENGLISH], split, region)
        # A truth has the words of the built-in languages, whichever of them are asked.
        built_in = load_wordings(list(load_languages()), settings.language_files)
        self.truths = Truths(store, self.subjects, built_in | self.wordings)
        self.seen: set[str] = set()

    def items(self, seed: int) -> Iterator[list[Row]]:
        """A form or a category that the data cannot fill gives up its turn."""
        categories = {tier: cycle(PLAN[tier]) for tier in PLAN}
        forms = {name: cycle(each) for tier in PLAN.values() for name, each in tier.items()}
        for number in count():
            core, tier = number < CORE, _tier(number)
            rng = Random(f"{'core' if core else seed}/{number}")
            famous = core or rng.random() < _WELL_KNOWN_SHARE
            for category in islice(categories[tier], len(PLAN[tier])):
                turn = islice(forms[category], len(PLAN[tier][category]))
                tags = {"tier": tier, "category": category, "core": core}
                if rows := self.item(turn, rng, famous, number // 6, tags):
                    yield rows
                    break
            else:
                wanted = self.settings.questions
                raise UserError(f"The places data gives only {number} questions, not {wanted}.")

    def item(
        self, forms: Iterable[str], rng: Random, famous: bool, turn: int, tags: Row
    ) -> list[Row]:
        """The rows of a new item of the first form that gives one."""
        subjects, notation = self.subjects, NOTATIONS[turn % len(NOTATIONS)]
        famous &= len(subjects.well_known) >= _FEWEST_WELL_KNOWN
        for form in forms:
            if form in NEED_AREAS and not subjects.areas:
                continue
            for pool in [subjects.well_known] * (_DRAWS * famous) + [subjects.pool] * _DRAWS:
                with suppress(Unclear):
                    draft = self.truths.draft(form, Draw(subjects, pool, rng, notation), rng)
                    item = f"{form}-{_digest(self.split, draft.query.compact())}"
                    if item not in self.seen:
                        self.seen.add(item)
                        return list(self._rows(self._shared(item, form, draft) | tags, draft, rng))
        return []

    def _shared(self, item: str, form: str, draft: Draft) -> Row:
        places, well_known = draft.draw.places, self.subjects.well_known.index
        located = bool(places) and form != "unknown_place"
        return {
            "item": item,
            "base_item": item,
            "kind": draft.kind,
            "truth": draft.truth,
            "options": "|".join(draft.options),
            "query": json.dumps(draft.query.compact(), ensure_ascii=False),
            "form": form,
            "cluster": fold(places[0].name) if located else item,
            "well_known": located and all(place.id in well_known for place in places),
        } | ({"lat": places[0].lat, "lon": places[0].lon} if located else {})

    def _rows(self, shared: Row, draft: Draft, rng: Random) -> Iterator[Row]:
        position, typo_seed = rng.randrange(2**32), rng.random()
        form, split = draft.template, self.split
        position %= len(self.wordings[ENGLISH].templates_of(form, split))
        for code in self.languages:
            wording = self.wordings[code]
            slots = draft.draw.slots(wording) | {"area_kind": wording.say(self.settings.area_kind)}
            formal, casual = (wording.templates_of(form, split, each) for each in (False, True))
            question = filled(formal[position % len(formal)], slots, wording.file)
            question = question[:1].upper() + question[1:]
            answer = wording.kind(wording.say(draft.answer)) if draft.answer else wording.no_answer
            row = shared | {"language": code, "question": question, "answer": answer}
            row["wording"] = f"{form}/{split}/{position + 1}"
            yield row
            for perturbation in self.settings.perturbations:
                if perturbation == "casual" and casual:
                    changed = filled(casual[position % len(casual)], slots, wording.file).lower()
                elif perturbation == "typo":
                    changed = with_typo(question, Random(typo_seed))
                elif perturbation == "no_diacritics" and code != ENGLISH:
                    changed = without_diacritics(question)
                else:
                    continue
                if changed != question:
                    item = f"{row['item']}-{perturbation}"
                    yield row | {"item": item, "question": changed, "perturbation": perturbation}


def _own_questions(path: Path, language_files: Sequence[Path]) -> Iterator[Row]:
    """Rows that share an `item` are one question in several languages."""
    columns = ["question", "language", "kind", "truth"], ["item", "options", "category", "query"]
    table, seen = read_table(path, *columns), set()
    table["language"] = table.language.str.strip().str.lower()
    try:  # now, rather than after the replies are paid for
        grade(table.assign(reply="?", status="answered"), language_files=language_files)
    except UserError as error:
        raise UserError(f"{path}, {error}") from None
    for number, given in enumerate(table.to_dict("records"), 1):
        language, question = given["language"] or ENGLISH, given["question"].strip()
        item = f"own-{given.get('item') or _digest(question)}"
        try:
            if given.get("query"):
                parse_query(given["query"])
        except Unanswerable as error:
            raise UserError(f"{path}, row {number}: in the query, {error}.") from None
        if not question or (item, language) in seen:
            raise UserError(f"{path}, row {number}: the question is empty or repeated.")
        seen.add((item, language))
        yield dict.fromkeys(["item", "base_item", "cluster", "wording"], item) | {
            "language": language,
            "question": question,
            "kind": given["kind"].strip().lower(),
            "truth": given["truth"],
            "answer": given["truth"],
            "options": given.get("options", ""),
            "query": given.get("query", ""),
            "category": given.get("category") or "own",
            "form": "own",
        }
