"""Reading a direction or a pair of coordinates."""

import cmath
import math
import re
from functools import cache

from cartobench.coordinates import Point, find_points
from cartobench.scoring.reading.choices import pick
from cartobench.scoring.reading.names import is_proper
from cartobench.scoring.reading.numbers import squeeze
from cartobench.scoring.reading.reply import Mention, Reply, narrow
from cartobench.scoring.reading.words import listed, merged, pattern

_LETTERS = {"N": 0, "E": 90, "S": 180, "W": 270}
_ABBREVIATED = re.compile(r"(?<![\w'.°])(?:[NSEW]?[NS][EW]|[NSEW])(?![\w']|\.\w)")
_DEGREES = r"(?<![\d.])(\d{1,3}(?:\.\d+)?)(?: ?°| deg)"


@cache
def _compass() -> tuple[re.Pattern[str], re.Pattern[str], dict[str, float]]:
    bearings = {squeeze(word): bearing for word, bearing in merged("directions").items()}
    word = "|".join(word.replace(" ", "[ -]?") for word in merged("directions"))
    ending = "|".join(sorted(listed("direction_endings"), key=len, reverse=True))
    link = "[ -]| <and> (?:<slightly> )?"
    phrase = rf"\b(?:{word})(?:(?:{link})?(?:{word})){{0,2}}(?:{ending})?\b"
    return pattern(phrase), pattern(word), bearings


def _combine(bearings: list[float]) -> float | None:
    """North-north-east lies halfway between north and north-east."""
    total = 0j
    for bearing in reversed(bearings):
        total += cmath.rect(1, math.radians(bearing))
        if abs(total) < 1e-9:
            return None
        total /= abs(total)
    return round(math.degrees(cmath.phase(total)), 3) % 360


def find_directions(reply: Reply) -> list[Mention[float]]:
    for point in find_points(reply.text):
        reply.blank(point.start, point.end)
    phrase, word, bearings = _compass()
    found = []
    for match in phrase.finditer(reply.text):
        bearing = _combine([bearings[squeeze(part[0])] for part in word.finditer(match[0])])
        mention = Mention(bearing or 0.0, *match.span())
        next_word = re.match(r" (\w+)", reply.after(mention))
        names_region = (
            next_word
            and is_proper(next_word[1])
            and (match[0].endswith("ern") or match[0].istitle())
        )
        if bearing is not None and not names_region:
            found.append(mention)
    for match in _ABBREVIATED.finditer(reply.text.upper() if len(reply.text) <= 4 else reply.text):
        bearing = _combine([_LETTERS[letter] for letter in match[0]])
        mention = Mention(bearing or 0.0, *match.span())
        if bearing is not None and (len(match[0]) > 1 or reply.stands_alone(mention)):
            found.append(mention)
    found = [mention for mention in found if not reply.precedes(mention, "<part_of>")]
    return sorted(found, key=lambda mention: mention.start)


def read_direction(reply: Reply) -> float | None:
    """The bearing in degrees: of the compass point named or, with none, as given."""
    mentions = find_directions(reply) or [
        Mention(float(match[1]), *match.span())
        for match in pattern(_DEGREES).finditer(reply.text)
        if float(match[1]) <= 360
    ]
    return pick(reply, mentions)


def read_point(reply: Reply, near: Point | None) -> Point | None:
    """The coordinates given. `near` supplies the zone of UTM that is written without one."""
    asked = {point[:3] for point in find_points(reply.question, near)}
    points = [
        Mention((point.lat, point.lon), point.start, point.end)
        for point in find_points(reply.text, near)
        if point[:3] not in asked
    ]
    points = narrow(reply.final(points) or reply.concluding(points) or points, reply.is_bold)
    return points[0].value if points else None
