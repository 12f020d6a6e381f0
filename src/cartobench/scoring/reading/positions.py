"""Reading a direction or a pair of coordinates."""

import cmath
import math
import re
from functools import cache

from cartobench.coordinates import Point, find_points
from cartobench.scoring.reading.choices import pick
from cartobench.scoring.reading.names import names_of
from cartobench.scoring.reading.numbers import find_numbers
from cartobench.scoring.reading.reply import Mention, ReplyText, agreed, narrow
from cartobench.scoring.reading.vocabulary import Memo, Vocabulary

_LETTERS = {"N": 0, "E": 90, "S": 180, "W": 270}
_ABBREVIATIONS = {
    (first + second + third).lower()
    for first in ("", *_LETTERS)
    for second in ("", "N", "S")
    for third in _LETTERS
}
_ABBREVIATED = re.compile(r"(?<![\w'.°])(?:[NSEW]?[NS][EW]|[NSEW])(?![\w']|\.\w)")
_QUADRANT = re.compile(r"\b([NS]) ?(\d\d?(?:\.\d+)?) ?° ?([EW])\b")


class _Compass:
    def __init__(self, vocabulary: Vocabulary) -> None:
        points = vocabulary.merged("directions")
        self._bearings = {re.sub("[ -]", "", word): bearing for word, bearing in points.items()}
        self._word = "|".join(re.sub("[ -]", "[ -]?", word) for word in points)
        ending = "|".join(sorted(vocabulary.listed("direction_endings"), key=len, reverse=True))
        link = "[ -]|[ -]<compass_link>[ -]| <and> (?:<slightly> )?"
        self.phrase = rf"\b(?:{self._word})(?:(?:{link})?(?:{self._word})){{0,2}}(?:{ending})?\b"
        self.bearing_of = Memo(self._bearing_of)

    def _bearing_of(self, phrase: str) -> float | None:
        parts = re.findall(self._word, phrase)
        return _combine([self._bearings[re.sub("[ -]", "", part)] for part in parts])


_compass = cache(_Compass)


def _combine(bearings: list[float]) -> float | None:
    """North-north-east lies halfway between north and north-east."""
    total = 0j
    for bearing in reversed(bearings):
        total += cmath.rect(1, math.radians(bearing))
        if abs(total) < 1e-9:
            return None
        total /= abs(total)
    return round(math.degrees(cmath.phase(total)), 3) % 360


def find_directions(reply: ReplyText) -> list[Mention[float]]:
    """The compass points that the reply names, other than in the names of regions."""
    reply.blank_coordinates()
    compass, is_proper = _compass(reply.vocabulary), names_of(reply.vocabulary).is_proper
    found = []
    for match in reply.find(compass.phrase):
        bearing = compass.bearing_of[match[0]]
        mention = Mention(bearing or 0.0, *match.span())
        written = reply.text[mention.start : mention.end]
        next_word = re.match(r" (\w+)", reply.around(mention)[1])
        titled = written.endswith("ern") or written.istitle()
        if bearing is not None and not (titled and next_word and is_proper[next_word[1]]):
            found.append(mention)
    text = reply.text.upper() if len(reply.text) <= 4 else reply.text
    for at in reply.positions(reply.words & _ABBREVIATIONS):
        if letters := _ABBREVIATED.match(text, at):
            bearing = _combine([_LETTERS[letter] for letter in letters[0]])
            mention = Mention(bearing or 0.0, *letters.span())
            is_address = re.match(r" ?\d{5}", reply.after(mention))  # NE 68102
            if (
                bearing is not None
                and not is_address
                and (len(letters[0]) > 1 or reply.stands_alone(mention))
            ):
                found.append(mention)
    found = [mention for mention in found if not reply.precedes(mention, "<part_of>")]
    return sorted(found, key=lambda mention: mention.start)


def _turned(start: float, angle: float, towards: float) -> float:
    return (start + angle * (1 if (towards - start) % 360 < 180 else -1)) % 360


def read_direction(reply: ReplyText) -> float | None:
    """The bearing in degrees: of the compass point named or, with none, as given."""
    if "°" in reply.text and (quadrant := _QUADRANT.search(reply.text)):
        return _turned(_LETTERS[quadrant[1]], float(quadrant[2]), _LETTERS[quadrant[3]])
    points = find_directions(reply)
    if len(points) == 1 and "°" not in reply.text and not reply.find("<degrees>"):
        return pick(reply, points)
    numbers = [Mention(n.value.value, n.start, n.end) for n in find_numbers(reply)]
    angles = [
        number
        for number in numbers
        if number.value <= 360
        and (reply.precedes(number, "°|-?<degrees>") or reply.follows(number, "<degrees_first>"))
    ]
    for angle in angles:  # "twenty degrees north of east"
        pair = [point for point in points if 0 < point.start - angle.end < 25][:2]
        between = reply.lower[pair[0].end : pair[1].start] if len(pair) == 2 else ""
        if reply.vocabulary.forward[" <from_point> "].fullmatch(between):
            return _turned(pair[1].value, angle.value, pair[0].value)
    # "Degrees clockwise from north" names no direction.
    points = [p for p in points if not (angles and reply.follows(p, "<measured_from>"))]
    if not points or (reply.final(angles) and not reply.final(points)):
        alone = r"^|<about>|<final_answer>[ :]*|<bearing>(?: \w+){0,3}:?"
        bare = [n for n in numbers if reply.follows(n, alone) and reply.precedes(n, "[.!]|$")]
        given = angles or [number for number in bare if number.value <= 360]
        return pick(reply, [angle._replace(value=angle.value % 360) for angle in given])
    # "South-east of Ikeja" relates two places; "in the north" may only describe one.
    relating = [point for point in points if not reply.follows(point, "<within>")]
    return pick(reply, reply.final(points) or relating or points)


def read_side(reply: ReplyText) -> str | None:
    """To "Is A west of B?", the verdict of a reply that only says on which side A lies."""
    question = ReplyText(reply.question, reply.vocabulary)
    if len(asked := find_directions(question)) != 1:
        return None
    subject = set(re.findall(r"\w+", question.lower[: asked[0].start]))
    reference = set(re.findall(r"\w+", question.lower[asked[0].end :]))
    verdicts = []
    for side in find_directions(reply):
        before = reply.vocabulary.forward["[,;:]|<contrast>"].split(reply.before(side))[-1]
        after = set(re.findall(r"\w+", reply.after(side).partition(",")[0]))
        is_turned_round = len(after & subject) > len(after & reference)
        angle = abs((side.value + 180 * is_turned_round - asked[0].value + 180) % 360 - 180)
        negated = reply.vocabulary.forward["<negation>"].search(before) is not None
        supposed = reply.vocabulary.forward["<supposition>"].search(before)
        if angle != 90 and not (negated and angle) and not (supposed or "?" in reply.after(side)):
            verdicts.append(side._replace(value=float(angle < 90 and not negated)))
    verdict = agreed(reply.concluding(verdicts) or verdicts)
    return None if verdict is None else "yes" if verdict else "no"


def read_point(reply: ReplyText, near: Point | None) -> Point | None:
    """The coordinates given. `near` supplies the zone of UTM that is written without one."""
    asked = {point[:3] for point in find_points(reply.question, near)}
    points = [
        Mention((point.lat, point.lon), point.start, point.end)
        for point in find_points(reply.text, near)
        if point[:3] not in asked
    ]
    points = narrow(reply.final(points) or reply.concluding(points) or points, reply.is_bold)
    return points[0].value if points else None
