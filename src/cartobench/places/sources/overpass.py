"""OpenStreetMap through an Overpass server. © OpenStreetMap contributors, ODbL 1.0."""

import json
from collections.abc import Sequence
from typing import Any

import pandas as pd

from cartobench.credentials import filled
from cartobench.errors import UserError
from cartobench.http import Client, public_url
from cartobench.places.sources.replies import json_object

_TIMEOUT_S = 180
_OTHER_NAMES = ("name:yo", "name:en", "alt_name", "short_name", "official_name")
_COLUMNS = ["id", "name", "aliases", "lat", "lon", "well_known"]


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def _row(element: dict[str, Any]) -> list[Any]:
    tags, point = element.get("tags", {}), element.get("center", element)
    return [
        f"{element['type']}/{element['id']}",
        tags.get("name", ""),
        ";".join(tags[key] for key in _OTHER_NAMES if key in tags),
        point.get("lat"),
        point.get("lon"),
        "wikipedia" in tags or "wikidata" in tags,
    ]


def fetch(url: str, area: str, tags: Sequence[str], client: Client) -> pd.DataFrame:
    filters = "".join(f"[{'='.join(map(_quoted, tag.split('=', 1)))}]" for tag in tags)
    query = (
        f'[out:json][timeout:{_TIMEOUT_S}];area["ISO3166-2"={_quoted(area)}]->.a;'
        f"nwr{filters}(area.a);out center;"
    )
    body = json_object(client.post(filled(url), data={"data": query}, timeout=_TIMEOUT_S + 30))
    if "error" in body.get("remark", ""):  # what came with it is only part of the answer
        raise UserError(f"{public_url(url)}: {body['remark']} Run again to resume.")
    return pd.DataFrame(map(_row, body.get("elements", ())), columns=_COLUMNS)
