"""An invented town, and a model that says what a test tells it to."""

from random import Random

import pandas as pd
import shapely

from cartobench.engine.types import Reply
from cartobench.places.build import store_from_frame

#: Westvale lies west of longitude 3.5, and Ọ̀ṣùnlé east of it.
NAMED = [
    ("Elm Hall", "landmark", 6.50, 3.40),
    ("Adébáyọ̀ Memorial Hospital", "health_facilities", 6.51, 3.40),
    ("Shobande Clinic", "health_facilities", 6.50, 3.60),
    ("Kobi Market", "markets", 6.50, 3.41),
    ("Fernwood Modern Market", "markets", 6.50, 3.43),
    ("Market", "markets", 6.58, 3.58),
    ("Total", "filling_stations", 6.45, 3.35),
    ("Total", "filling_stations", 6.55, 3.65),
    ("St. Jude's Primary School", "primary_school", 6.40, 3.40),
    ("Brill Skatepark", "skate ramp", 6.52, 3.42),
    ("", "fire_stations", 6.49, 3.40),
]
AREAS = {"Westvale": (3.3, 6.35, 3.5, 6.65), "Ọ̀ṣùnlé": (3.5, 6.35, 3.7, 6.65)}


def places(crowd=0):
    rng = Random(0)
    rows = list(NAMED)
    for _ in range(crowd):
        name = "".join(rng.choice("bdgklmrt") + rng.choice("aeiou") for _ in range(5)).title()
        category = rng.choice(["markets", "health_facilities", "bank", "settlement"])
        rows.append((name, category, rng.uniform(6.36, 6.64), rng.uniform(3.31, 3.69)))
    table = pd.DataFrame(rows, columns=["name", "category", "lat", "lon"])
    return table.assign(
        area=["Westvale" if lon < 3.5 else "Ọ̀ṣùnlé" for lon in table.lon],
        well_known=(table.index % 5 == 0).astype(int),
        source="town",
    )


def town(crowd=0):
    boxes = {name: shapely.box(*bounds) for name, bounds in AREAS.items()}
    areas = pd.DataFrame(
        [(name, box.centroid.y, box.centroid.x, box) for name, box in boxes.items()],
        columns=["name", "lat", "lon", "shape"],
    )
    return store_from_frame(places(crowd), areas)


class Scripted:
    """`say(chat)` gives each reply, as text or as a `Reply`. `chats` keeps what was asked."""

    abilities = frozenset({"generate"})

    def __init__(self, say):
        self.say, self.chats, self.identity = say, [], {"model": "scripted"}

    def generate(self, chats, max_tokens=None, stop=()):
        for chat in chats:
            self.chats.append(chat)
            said = self.say(chat)
            yield said if isinstance(said, Reply) else Reply(said)
