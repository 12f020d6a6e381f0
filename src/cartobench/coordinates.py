"""Writing, reading and measuring WGS 84 coordinates. Pairs are always (lat, lon)."""

import re
from itertools import pairwise
from typing import Literal, NamedTuple

import utm
from pyproj import Geod

Notation = Literal["dd", "ddm", "dms", "utm"]
Point = tuple[float, float]
NOTATIONS: tuple[Notation, ...] = ("dd", "ddm", "dms", "utm")

_WGS84 = Geod(ellps="WGS84")


class Found(NamedTuple):
    """Coordinates written at text[start:end]."""

    lat: float
    lon: float
    notation: Notation
    start: int
    end: int


def distance_km(lat1: float, lon1: float, lat2: float, lon2: float) -> float:
    """The length of the geodesic. Also takes four arrays of one length."""
    return _WGS84.inv(lon1, lat1, lon2, lat2)[2] / 1000  # type: ignore[no-any-return]


def bearing_deg(lat1: float, lon1: float, lat2: float, lon2: float) -> float:
    """The direction in which the geodesic leaves the first point, clockwise from north."""
    return _WGS84.inv(lon1, lat1, lon2, lat2)[0] % 360  # type: ignore[no-any-return]


def format_point(lat: float, lon: float, notation: Notation = "dd") -> str:
    """Write a point to within about two metres."""
    if notation == "dd":
        return f"{lat:.5f}, {lon:.5f}"
    if notation == "utm":
        east, north, zone, band = utm.from_latlon(lat, lon)
        # Band S is north of the equator, but reads as "south": write the hemisphere instead.
        return f"UTM {zone}{'N' if band >= 'N' else 'S'} {east:.0f} {north:.0f}"
    return f"{_format_angle(lat, 'NS', notation)}, {_format_angle(lon, 'EW', notation)}"


def _format_angle(angle: float, sides: str, notation: Notation) -> str:
    side = sides[int(angle < 0)]
    if notation == "ddm":
        degrees, rest = divmod(round(abs(angle) * 60_000), 60_000)
        return f"{degrees}° {rest / 1000:.3f}' {side}"
    degrees, rest = divmod(round(abs(angle) * 36_000), 36_000)
    return f"{degrees}° {rest // 600}' {rest % 600 / 10:.1f}\" {side}"


def _angle_pattern(side: str) -> str:
    number = r"\d{1,2}(?:\.\d+)?"
    return rf"""
        (?<![\w.])
        (?:(?P<axis>(?i:lat(?:itude)?|lon(?:g|gitude)?|lng))\b\.?[\s*_"':=(]{{0,8}}
           (?:(?i:is|of|at|approximately|about|around|roughly)[\s*]+){{0,3}})?
        {side if "before" in side else ""}
        (?P<sign>[-−+])?(?P<degrees>\d{{1,3}}(?:\.\d+)?)(?!\d)
        (?:(?P<mark>\s?[°º˚]|\s?(?i:deg(?:ree)?s?)\b)
           (?:\s*(?:and\s)?(?P<minutes>{number})(?:\s?['′’]|\s?(?i:min(?:ute)?s?)\b|(?=\s?[NSEW]\b))
              (?:\s*(?:and\s)?(?P<seconds>{number})
                 (?:\s?(?:["″”]|['′’]{{2}}|(?i:sec(?:ond)?s?)\b)|(?=\s?[NSEW]\b)))?)?
          |[ :](?P<bare_minutes>{number})(?:[ :](?P<bare_seconds>{number}))?(?=\s?[NSEW]\b))?
        {side if "after" in side else ""}
    """


_SIDE_AFTER = r"(?:\s?(?P<after>[NSEWnsew]|(?i:north|south|east|west))\b)?"
_ANGLES = [
    re.compile(_angle_pattern(side), re.VERBOSE) for side in (r"(?P<before>[NSEW])\s?", _SIDE_AFTER)
]
_BETWEEN_ANGLES = re.compile(
    r"(?:[\s,;/*_()\"-]|\b(?:and|a|the|its|latitude|longitude|lat|long?|ati|àti)\b)*", re.IGNORECASE
)
_UTM_ZONE = re.compile(
    r"(?:\b(?i:zone|utm)[\s:*]{0,5}|(?<![\w.])(?=\d\d?\s?[C-X]\b))"
    r"(?P<zone>[0-6]?\d)(?!\d)\s?(?P<band>(?i:north|south)\b|[C-HJ-NP-X]\b|[c-hj-np-x]\b)?"
)
_UTM_METRES = re.compile(
    r"(?<![\d.])(?P<east>\d{3},?\d{3}(?:\.\d+)?)(?!\d)(?:\s?m?\s?E\b)?\D{1,30}?"
    r"(?P<north>(?:\d{1,2},?)?\d{2,3},?\d{3}(?:\.\d+)?|\d{1,4}(?!,\d))(?!\d)(?:\s?m?\s?N\b)?"
)
_SIGN_OF_POINT = re.compile(
    r"[0-9](?:\.\d\d+(?!\d| ?k?m)|\.\d+, ?-?\d+\.\d|\d\d,?\d{3}|(?<=\b[nsew]\d)|(?<=\b[nsew]\s\d)"
    r"|\s?(?:[°º˚]|deg|[nsew]\b|north|south|east|west))"
)
_ZONE_REACH = 60  # characters between a zone and its metres


class _Angle(NamedTuple):
    degrees: float
    axis: str  # "lat", "lon" or, where the text does not say, ""
    notation: Notation
    explicit: bool  # written so that it cannot be an ordinary number
    start: int
    end: int


def _read_angle(match: re.Match[str]) -> _Angle | None:
    parts = match.groupdict()
    minutes = parts["minutes"] or parts["bare_minutes"]
    seconds = parts["seconds"] or parts["bare_seconds"]
    if max(float(minutes or 0), float(seconds or 0)) >= 60:
        return None
    side = (parts.get("before") or parts.get("after") or " ")[0].upper()
    size = float(parts["degrees"]) + float(minutes or 0) / 60 + float(seconds or 0) / 3600
    negative = side in "SW" or parts["sign"] in ("-", "−")
    label = (parts["axis"] or "").lower()
    axis = "lat" if side in "NS" else "lon" if side in "EW" else ""
    axis = axis or (label and ("lat" if label.startswith("lat") else "lon"))
    notation: Notation = "dms" if seconds else "ddm" if minutes else "dd"
    explicit = bool(axis or parts["mark"]) or len(parts["degrees"].partition(".")[2]) >= 2
    return _Angle(-size if negative else size, axis, notation, explicit, *match.span())


def _find_angle_pairs(text: str, pattern: re.Pattern[str], loose: bool) -> list[Found]:
    angles = [angle for match in pattern.finditer(text) if (angle := _read_angle(match))]
    found: list[Found] = []
    for first, second in pairwise(angles):
        between = text[first.end : second.start]
        named = bool(first.axis and second.axis)
        joined = (named and len(between) <= 40) or _BETWEEN_ANGLES.fullmatch(between)
        written = loose or (first.explicit and second.explicit) or _short_pair(text, first, second)
        taken = bool(found) and first.start < found[-1].end
        if taken or not joined or not written or (named and first.axis == second.axis):
            continue
        if not named and between.strip() in ("-", "and"):  # a range, or two figures
            continue
        if not first.axis and re.search(r"\d n$", text[: second.end]):
            second = _without_side(text, second)  # the next word, as in Yoruba's "n toka si"
        lat, lon = (
            (second, first) if "lon" in first.axis or "lat" in second.axis else (first, second)
        )
        if abs(lat.degrees) <= 90 and abs(lon.degrees) <= 180:
            found.append(Found(lat.degrees, lon.degrees, lat.notation, first.start, second.end))
    return found


def _without_side(text: str, angle: _Angle) -> _Angle:
    match = _ANGLES[-1].match(text[: angle.end - 2], angle.start)
    return (match and _read_angle(match)) or angle


def _short_pair(text: str, first: _Angle, second: _Angle) -> bool:
    return bool(re.fullmatch(r"-?\d+\.\d+, ?-?\d+\.\d+", text[first.start : second.end]))


def _find_utm(text: str, near: Point | None) -> list[Found]:
    found = []
    zones = list(_UTM_ZONE.finditer(text))
    for metres in _UTM_METRES.finditer(text):
        start, end = metres.span()
        beside = [z for z in zones if 0 <= max(start - z.end(), z.start() - end) <= _ZONE_REACH]
        northern = near is None or near[0] >= 0
        if beside:
            named = min(beside, key=lambda zone: max(start - zone.end(), zone.start() - end))
            zone, band = int(named["zone"]), (named["band"] or "").upper()[:1]
            in_band_s = named["band"] == "S" and near is not None and 32 <= near[0] < 40
            northern = (band >= "N" and (band != "S" or in_band_s)) if band else northern
            start, end = min(start, named.start()), max(end, named.end())
        elif near and len(metres["north"]) >= 5:
            zone = utm.latlon_to_zone_number(*near)
        else:
            continue
        east, north = (float(metres[part].replace(",", "")) for part in ("east", "north"))
        try:
            lat, lon = utm.to_latlon(east, north, zone, northern=northern)
        except utm.OutOfRangeError:
            continue
        found.append(Found(float(lat), float(lon), "utm", start, end))
    return found


def _may_hold_point(text: str) -> bool:
    """A quick test that most prose fails."""
    lower = text.lower()
    labelled = "lat" in lower and re.search(r"\blat(?:itude)?\b", lower) is not None
    return labelled or _SIGN_OF_POINT.search(lower) is not None


def find_points(text: str, near: Point | None = None, *, loose: bool = False) -> list[Found]:
    """Every pair of coordinates in free text, in order.

    UTM with no zone is read in the zone of `near`, if given. An S after a zone means south,
    unless `near` is in latitude band S. With `loose`, two plain whole numbers count as degrees too.
    """
    if not (loose or _may_hold_point(text)):
        return []
    found: list[Found] = []
    candidates = [point for rule in _ANGLES for point in _find_angle_pairs(text, rule, loose)]
    for point in (*_find_utm(text, near), *candidates):
        if all(point.end <= other.start or other.end <= point.start for other in found):
            found.append(point)
    return sorted(found, key=lambda point: point.start)


def parse_point(text: str, near: Point | None = None) -> Point:
    """The one point that the text gives, in any notation; ValueError if there is not just one."""
    found = find_points(text, near) or find_points(text, near, loose=True)
    if len(found) != 1:
        raise ValueError(f"{text!r} is not one pair of coordinates")
    return found[0].lat, found[0].lon


def parse_angle(text: str) -> float:
    """One latitude or longitude, such as 6°27'18"N; ValueError if the text is anything else."""
    for pattern in _ANGLES:
        if (match := pattern.fullmatch(text.strip())) and (angle := _read_angle(match)):
            return angle.degrees
    raise ValueError(f"{text!r} is not an angle")
