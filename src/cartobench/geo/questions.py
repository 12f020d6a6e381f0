"""Questions about a region's places, in every language, with computed answers."""

import hashlib
from collections.abc import Iterator, Sequence
from itertools import count, cycle
from pathlib import Path
from random import Random
from typing import Any

import pandas as pd

from cartobench.config.geo import Geo
from cartobench.errors import UserError
from cartobench.geo.forms import CALCULATIONS, COORDINATES, DESCRIPTIONS, Draft, Forms
from cartobench.geo.language import ENGLISH, Language, load_languages
from cartobench.geo.wording import is_casual, with_typing_error, worded
from cartobench.places.coordinates import NOTATIONS
from cartobench.places.store import PlacesStore
from cartobench.tables import read_table
from cartobench.text import fold, unmark

#: The categories take turns, and so do the forms of each; the first 30 are the core set.
PLAN = {
    COORDINATES: ["locate", "coordinates"],
    CALCULATIONS: [
        *("distance", "nearest", "nearer", "count_within", "direction"),
        *("farther", "count_in", "distance", "nearest", "nearer"),
    ],
    DESCRIPTIONS: [
        *("where", "near", "what", "unknown_place", "where"),
        *("other", "near", "what", "where", "unknown_place"),
    ],
}
CORE = 30
COLUMNS = (
    *("item", "language", "question", "kind", "truth", "options", "category", "form", "cluster"),
    *("wording", "marks", "casual", "typing_error", "well_known", "core", "lat", "lon", "source"),
)
_FLAGS = ("marks", "casual", "typing_error", "well_known", "core")
_DRAWS = 60
_FEWEST_WELL_KNOWN = 10
_WELL_KNOWN_SHARE = 0.25  # beyond the core set


def make_questions(settings: Geo, store: PlacesStore, seed: int, source: str = "") -> pd.DataFrame:
    """One row per question and language. A larger count extends a smaller one."""
    known = load_languages(settings.language_files)
    if missing := [code for code in settings.languages if code not in known]:
        raise UserError(f"No language file for {missing[0]}; there are {', '.join(known)}.")
    languages = [known[code] for code in dict.fromkeys(settings.languages)]
    rows: list[dict[str, Any]] = []
    if settings.questions:
        forms = Forms(store, languages, known[ENGLISH], settings.split)
        for row, draft, rng in _drafts(forms, settings.questions, seed):
            rows += _in_each_language(row, draft, languages, settings, rng)
    if settings.own_questions:
        rows += _own_questions(settings.own_questions, list(known))
    if not rows:
        raise UserError("There are no questions: set geo.questions or geo.own_questions.")
    table = pd.DataFrame(rows).assign(source=source).reindex(columns=COLUMNS)
    table[list(_FLAGS)] = table[list(_FLAGS)].eq(True)
    return table


def _drafts(forms: Forms, wanted: int, seed: int) -> Iterator[tuple[dict[str, Any], Draft, Random]]:
    """A form that the data cannot fill, such as `count_in` with no areas, gives up its turn."""
    if len(forms.pool) < 3:
        raise UserError("The places data has too few places with a name of their own to ask about.")
    turns = {category: cycle(names) for category, names in PLAN.items()}
    well_known, seen = set(forms.well_known), set[str]()
    for turn, category in zip(count(), cycle(PLAN)):
        core = len(seen) < CORE
        rng = Random(f"{'core' if core else seed}/{turn}")
        famous = len(well_known) >= _FEWEST_WELL_KNOWN and (
            core or rng.random() < _WELL_KNOWN_SHARE
        )
        notation = NOTATIONS[turn // (2 * len(PLAN)) % len(NOTATIONS)]
        for form, pool in _tries(turns[category], len(PLAN[category]), forms, famous):
            draft = forms.draft(form, rng, pool, notation)
            if draft is None or (item := _item(form, draft)) in seen:
                continue
            seen.add(item)
            first = next(iter(draft.places.values()))
            real = form != "unknown_place"
            row = {
                "item": item,
                "kind": draft.kind,
                "truth": draft.truth,
                "options": "|".join(draft.options),
                "category": category,
                "form": form,
                "cluster": fold(first.name),
                "well_known": real
                and all(p.id in well_known or p.id is None for p in draft.places.values()),
                "core": core,
            }
            yield row | ({"lat": first.lat, "lon": first.lon} if real else {}), draft, rng
            break
        else:
            raise UserError(f"The places data gives only {len(seen)} questions, not {wanted}.")
        if len(seen) == wanted:
            return


def _tries(
    turns: Iterator[str], forms_in_turn: int, forms: Forms, famous: bool
) -> Iterator[tuple[str, Sequence[int]]]:
    for _ in range(forms_in_turn):
        form = next(turns)
        if form == "count_in" and not forms.survey.boundaries:
            continue
        for pool in [forms.well_known] * (_DRAWS * famous) + [forms.pool] * _DRAWS:
            yield form, pool


def _digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:10]


def _item(form: str, draft: Draft) -> str:
    names = [place.name for place in draft.places.values()]
    kind = draft.asked_kind and draft.asked_kind.label
    return f"{form}-{_digest(names, kind, draft.radius_km, draft.notation)}"


def _in_each_language(
    row: dict[str, Any], draft: Draft, languages: Sequence[Language], settings: Geo, rng: Random
) -> Iterator[dict[str, Any]]:
    """Wordings at the same position in each language's list go together."""
    position, slip_seed = rng.random(), rng.random()
    marks = {"with": True, "without": False, "mixed": rng.random() < 0.5}[settings.marks]
    slips = rng.random() < settings.typing_errors
    for language in languages:
        wordings = language.wordings.get(draft.wordings, {}).get(settings.split)
        where = f"The {language.name} file's {settings.split} wordings of {draft.wordings}"
        if not wordings:
            raise UserError(f"{where} are missing.")
        index = int(position * len(wordings))
        try:
            question = worded(draft, wordings[index], language)
        except KeyError as slot:
            raise UserError(f"{where} cannot use the slot {slot}.") from None
        question = question if marks else unmark(question)
        typed = with_typing_error(question, Random(slip_seed)) if slips else question
        yield row | {
            "language": language.code,
            "question": typed,
            "wording": f"{draft.wordings}/{settings.split}/{index + 1}",
            "marks": marks,
            "casual": is_casual(wordings[index]),
            "typing_error": typed != question,
        }


def _own_questions(path: Path, languages: Sequence[str]) -> Iterator[dict[str, Any]]:
    """Rows that share an `item` are one question in several languages."""
    table = read_table(
        path, ["question", "language", "kind", "truth"], ["item", "options", "category"]
    )
    seen = set()
    for number, given in enumerate(table.to_dict("records"), 1):
        language, question = given["language"].strip().lower(), given["question"].strip()
        item = f"own-{given.get('item') or _digest(question)}"
        if language not in languages:
            raise UserError(
                f"{path}, row {number}: the language is not one of {', '.join(languages)}."
            )
        if not question or (item, language) in seen:
            raise UserError(f"{path}, row {number}: the question is empty or repeated.")
        seen.add((item, language))
        yield {
            "item": item,
            "language": language,
            "question": question,
            "kind": given["kind"].strip().lower(),
            "truth": given["truth"],
            "options": given.get("options", ""),
            "category": given.get("category") or "own",
            "form": "own",
            "cluster": item,
            "wording": item,
            "marks": question != unmark(question),
        }
