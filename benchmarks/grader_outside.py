"""Hold the grader against text by other people: GS-QA's replies and MAFAND's Yoruba numerals.

Takes a folder with gs-qa-replies.csv and mafand-numerals.csv. A hash of the question or sentence
splits each set in two. `--show` prints the disagreements of the development half only.
"""

import argparse
import hashlib
import re
from pathlib import Path

import numpy as np
import pandas as pd

from cartobench.languages import load_languages
from cartobench.scoring.grading import grade
from cartobench.scoring.reading.numbers import find_numbers
from cartobench.scoring.reading.reply import ReplyText
from cartobench.scoring.reading.vocabulary import vocabulary_for
from cartobench.tables import read_table

COMPASS = re.compile(r"(?i)\b(north|south)?[ -]?(east|west)?\b")
BEARINGS = {"north": 0, "northeast": 45, "east": 90, "southeast": 135, "south": 180}
BEARINGS |= {"southwest": 225, "west": 270, "northwest": 315}
BRACKETED = re.compile(r"([^()]*)\(\s*(\d[\d,]*)\s*\)")


def half_of(texts: pd.Series) -> pd.Series:
    even = texts.map(lambda text: hashlib.sha256(text.encode()).digest()[0] % 2 == 0)
    return even.map({True: "development", False: "held out"})


def gs_qa(path: Path) -> pd.DataFrame:
    """Whether we read each reply as GS-QA did, and whether its reading is a known kind of slip."""
    rows = grade(read_table(path, verbatim=["reply"]))
    theirs, reply, kind = rows["their_parsed"], rows["reply"].str.lower(), rows["kind"]
    ours, their_number = (pd.to_numeric(it, errors="coerce") for it in (rows["parsed"], theirs))
    their_number = their_number.mask(kind == "direction", their_number % 360)
    same = np.isclose(ours, their_number, equal_nan=True)
    same |= (kind == "distance") & np.isclose(ours * 1000, their_number)  # in metres
    # A place is read alike if we credit the name that they read, or neither of us reads one.
    named = (kind == "place") & theirs.str.contains(r"\w")
    rows["agrees"] = same.mask(kind == "place", rows["parsed"] == "")
    rows.loc[named, "agrees"] = grade(rows[named].assign(truth=theirs[named]))["score"] == 1
    slips = [slip(*row) for row in zip(kind, reply, theirs, their_number, strict=True)]
    return rows.assign(half=half_of(rows["question"]), slip=slips, shown=rows["reply"], want=theirs)


def slip(kind: str, reply: str, theirs: str, number: float) -> bool:
    """Whether GS-QA's reading cannot be right. This looks at the reply, never at our reading."""
    if kind == "place":  # a name that is not in the reply, or is no name
        return bool(theirs) and (theirs.lower() not in reply or theirs.islower())
    if kind == "count":  # nothing read, though the reply opens with a count
        opening = (
            r"(there (is|are) )?(none|zero|one|two|three|four|five|six|seven|eight|nine|ten)\b"
        )
        return not theirs and re.match(opening, reply) is not None
    if kind == "direction":  # the reply has one compass point, and the reading is another or none
        points = {"".join(match.groups("")) for match in COMPASS.finditer(reply)} - {""}
        if "degree" in reply or len(points) > 1:
            return False
        return number != BEARINGS[points.pop()] if points else number == 270
    # A unit left unconverted, a dropped decimal or digit, or nothing read from a plain length.
    mangled = re.search(r"\b(miles?|feet|point)\b|ty[ -]\w+ hundred", reply)
    return bool(mangled or (not theirs and re.search(r"kilomet|\bmet(er|re)s", reply)))


def mafand(path: Path) -> pd.DataFrame:
    """Each numeral that a translator followed with its digits, read from the words alone."""
    sentences = read_table(path)["yoruba"]
    found = [
        (sentence, match[1].strip(), int(match[2].replace(",", "")))
        for sentence in sentences
        for match in BRACKETED.finditer(sentence)
        if re.search(r"[^\W\d][\W]*$", match[1])
    ]
    rows = pd.DataFrame(found, columns=["sentence", "words", "want"])
    # A sentence may hold other numbers, so ask for the one that ends where the bracket opens.
    rows["parsed"] = [last_number(words) for words in rows["words"]]
    rows["shown"] = rows["words"].str.split().str[-12:].str.join(" ")
    agrees = rows["parsed"] == rows["want"]
    return rows.assign(half=half_of(rows["sentence"]), kind="numeral", agrees=agrees, slip=False)


def last_number(words: str) -> float:
    numbers = find_numbers(ReplyText(words, vocabulary_for("yo", load_languages())))
    return numbers[-1].value.value if numbers else np.nan


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--show", action="store_true")
    args = parser.parse_args()
    sets = {
        "GS-QA": gs_qa(args.folder / "gs-qa-replies.csv"),
        "MAFAND": mafand(args.folder / "mafand-numerals.csv"),
    }
    for name, rows in sets.items():
        if args.show:
            rows = rows[rows["half"] == "development"]
            for row in rows[~rows["agrees"] & ~rows["slip"]].itertuples():
                print(f"{row.kind}: {row.shown!r}: ours {row.parsed!r}, theirs {row.want!r}")
        for half, part in rows.groupby("half"):
            kept = part.loc[~part["slip"], "agrees"]
            print(
                f"{name}, {half}: {part['agrees'].mean():.1%} of all {len(part)}; "
                f"{kept.mean():.1%} of {len(kept)} with their slips set aside"
            )
