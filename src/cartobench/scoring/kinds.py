"""How each kind of question is marked: from a reply and its truth to a score."""

import math
import re
from collections.abc import Callable
from functools import lru_cache
from string import ascii_uppercase
from typing import NamedTuple

from cartobench.config.grading import Grading
from cartobench.coordinates import distance_km, format_point, parse_point
from cartobench.scoring.reading.amounts import Amount
from cartobench.scoring.reading.choices import pick, read_choice
from cartobench.scoring.reading.measures import read_count, read_distance
from cartobench.scoring.reading.names import names_of
from cartobench.scoring.reading.places import names_something_new, other_place, read_place
from cartobench.scoring.reading.positions import (
    find_directions,
    read_direction,
    read_point,
    read_side,
)
from cartobench.scoring.reading.reply import Mention, ReplyText
from cartobench.scoring.reading.verdicts import read_verdict
from cartobench.scoring.reading.vocabulary import Vocabulary

_ROUNDING = 1e-9


class Key(NamedTuple):
    """What a reply is held against."""

    truth: str
    options: tuple[str, ...]
    bands: Grading


class Mark(NamedTuple):
    score: float
    parsed: str


#: Gives None for a reply that holds no answer, and raises ValueError for a truth that is unusable.
Marker = Callable[[ReplyText, Key], Mark | None]


def _band(error: float, correct: float, close: float) -> float:
    return 1.0 if error <= correct + _ROUNDING else 0.5 if error <= close + _ROUNDING else 0.0


@lru_cache(maxsize=4096)
def _true_verdict(truth: str, vocabulary: Vocabulary) -> str | None:
    return {"1": "yes", "0": "no"}.get(truth) or read_verdict(ReplyText(truth, vocabulary))


def _yes_no(reply: ReplyText, key: Key) -> Mark | None:
    if (truth := _true_verdict(key.truth, reply.vocabulary)) is None:
        raise ValueError("is neither yes nor no")
    verdict = read_verdict(reply) or read_side(reply)
    return None if verdict is None else Mark(float(verdict == truth), verdict)


def _true_number(
    truth: str, read: Callable[[ReplyText], Amount | None], vocabulary: Vocabulary
) -> float:
    try:
        number = float(truth)
    except ValueError:
        amount = None if truth.startswith("-") else read(ReplyText(truth, vocabulary))
        number = amount.low if amount and amount.low == amount.high else math.nan
    if not 0 <= number < math.inf:
        raise ValueError("is not a number of zero or more")
    return number


def _mark_amount(amount: Amount | None, truth: float, correct: float, close: float) -> Mark | None:
    """A range is marked at its middle, less half a mark if an end is not even close."""
    if amount is None:
        return None
    low, high = sorted((amount.low, amount.high))
    score = _band(abs(amount.middle - truth), correct, max(correct, close))
    if low == high:
        return Mark(score, f"{low:.10g}")
    worst = max(abs(low - truth), abs(high - truth))
    penalty = 1 - _band(worst, max(correct, close), 2 * max(correct, close))
    return Mark(max(score - penalty, 0), f"{low:.10g} to {high:.10g}")


def _distance(reply: ReplyText, key: Key) -> Mark | None:
    if re.fullmatch(r"[1-9]\d{0,2},\d{3}", key.truth):
        raise ValueError("could have a decimal comma or a thousands comma; write it without one")
    truth, bands = _true_number(key.truth, read_distance, reply.vocabulary), key.bands
    correct = max(truth * bands.distance_correct, bands.distance_slack_km)
    return _mark_amount(read_distance(reply), truth, correct, truth * bands.distance_close)


def _count(reply: ReplyText, key: Key) -> Mark | None:
    truth, bands = _true_number(key.truth, read_count, reply.vocabulary), key.bands
    if not truth.is_integer():
        raise ValueError("is not a whole number")
    return _mark_amount(
        read_count(reply), truth, truth * bands.count_correct, truth * bands.count_close
    )


def _true_option(key: Key, vocabulary: Vocabulary) -> str:
    if key.truth in key.options:
        return key.truth
    by_letter = dict(zip(ascii_uppercase, key.options, strict=False)).get(key.truth.upper())
    words_of = names_of(vocabulary).words_of
    same = [option for option in key.options if words_of[option] == words_of[key.truth]]
    if (truth := same[0] if same else by_letter) is None:
        raise ValueError(f"is not one of the options {'|'.join(key.options)!r}")
    return truth


@lru_cache(maxsize=4096)
def _as_bearing(text: str, vocabulary: Vocabulary) -> float | None:
    reply = ReplyText(text, vocabulary)
    found = [mention for mention in find_directions(reply) if reply.stands_alone(mention)]
    return found[0].value if found else None


def _choice(reply: ReplyText, key: Key) -> Mark | None:
    truth = _true_option(key, reply.vocabulary)
    compass = {_as_bearing(option, reply.vocabulary): option for option in key.options}
    verdicts = {_true_verdict(option, reply.vocabulary): option for option in key.options}
    if None not in compass and (directions := find_directions(reply)):
        bearing = pick(reply, directions)
        chosen = None if bearing is None else compass.get(bearing, f"{bearing:g}°")
    elif verdicts.keys() == {"yes", "no"} and truth.isalpha() and (verdict := read_verdict(reply)):
        chosen = verdicts[verdict]
    else:
        chosen = read_choice(reply, key.options)
    return None if chosen is None else Mark(float(chosen == truth), chosen)


def _place(reply: ReplyText, key: Key) -> Mark | None:
    words_of = names_of(reply.vocabulary).words_of
    names = [name.strip() for name in key.truth.split("|") if words_of[name]]
    if not names:
        raise ValueError("names no place")
    scores = {name.lstrip("~ "): 0.5 for name in names if name.startswith("~")}
    scores |= {name: 1.0 for name in names if not name.startswith("~")}
    accepted = sorted(scores, key=lambda name: -scores[name])
    known = {words_of[name] for name in accepted}
    rivals = [option for option in key.options if words_of[option] not in known]
    if chosen := read_place(reply, accepted, rivals):
        return Mark(scores.get(chosen, 0.0), chosen)
    return Mark(0.0, other_place(reply)) if _offers_something(reply) else None


def _offers_something(reply: ReplyText) -> bool:
    if not reply.refusals:
        return bool(re.search(r"[^\W\d]", reply.text))
    return bool(reply.find("<guess>"))


def _coordinates(reply: ReplyText, key: Key) -> Mark | None:
    try:
        truth = parse_point(key.truth)
    except ValueError:
        raise ValueError("is not a pair of coordinates") from None
    if (point := read_point(reply, truth)) is None:
        return None
    limits = key.bands.coordinates_correct_km, key.bands.coordinates_close_km
    return Mark(_band(distance_km(*point, *truth), *limits), format_point(*point))


def _direction(reply: ReplyText, key: Key) -> Mark | None:
    is_number = re.fullmatch(r"-?\d+(\.\d+)?", key.truth)
    if (
        truth := float(key.truth) if is_number else _as_bearing(key.truth, reply.vocabulary)
    ) is None:
        raise ValueError("is neither a bearing nor a compass point")
    if (bearing := read_direction(reply)) is None:
        return None
    error = abs((bearing - truth + 180) % 360 - 180)
    limits = key.bands.direction_correct_deg, key.bands.direction_close_deg
    return Mark(_band(error, *limits), f"{bearing:g}")


def _unanswerable(reply: ReplyText, key: Key) -> Mark | None:
    """Declining earns the mark, unless a guess comes with it."""
    cased = reply.vocabulary.cased
    denies = reply.find("<denial>") or cased['<there_is_no> (?-i:["A-Z])'].search(reply.text)
    guess = cased[r"<contrast>[^.]*?<guess>([^.]*)"].search(reply.text)
    guessed = (
        (guess and names_something_new(reply, guess[1]))
        or read_point(reply, None)
        or read_distance(reply, needs_unit=True)
    )
    # A stated answer with nothing left after it was a refusal, whatever the working held.
    stated = reply.find("<final_answer>")
    declines_at_last = stated and reply.closes(Mention(None, *stated[-1].span()))
    if (reply.refusals and declines_at_last) or ((reply.refusals or denies) and not guessed):
        return Mark(1.0, "declined")
    return Mark(0.0, "answered") if re.search(r"\w", reply.text) else None


MARKERS: dict[str, Marker] = {
    "yes_no": _yes_no,
    "distance": _distance,
    "count": _count,
    "choice": _choice,
    "place": _place,
    "coordinates": _coordinates,
    "direction": _direction,
    "unanswerable": _unanswerable,
}
