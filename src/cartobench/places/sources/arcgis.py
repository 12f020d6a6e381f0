"""An ArcGIS feature layer, as GRID3 publishes them."""

from typing import Any

import pandas as pd
from tenacity import retry, retry_if_exception_type, stop_after_attempt, wait_exponential

from cartobench.errors import UserError
from cartobench.http import RETRIED_STATUSES, Client, public_url
from cartobench.places.schema import literal
from cartobench.places.sources.replies import json_object

_STATE_FIELDS = ("statename", "state_name", "state_standard", "state")
_PAGE_ROWS = 2000
_TOKEN_ERRORS = (498, 499)


class _BusyError(UserError):
    """An error that may pass."""


@retry(
    retry=retry_if_exception_type(_BusyError),
    stop=stop_after_attempt(4),
    wait=wait_exponential(0.25),
    reraise=True,
)
def _ask(client: Client, url: str, **params: str | int) -> dict[str, Any]:
    """ArcGIS reports its errors in the body of a reply that HTTP calls a success."""
    body = json_object(client.get(url, params={"f": "json", **params}))
    if error := body.get("error"):
        problem = f"{public_url(url)}: error {error.get('code')}, {error.get('message')}"
        if error.get("code") in _TOKEN_ERRORS:
            problem += ". Download the layer from https://data.grid3.org and list it under files"
        raise (_BusyError if error.get("code") in RETRIED_STATUSES else UserError)(f"{problem}.")
    return body


def _where(url: str, layer: dict[str, Any], state: str | None) -> str:
    if state is None:
        return "1=1"
    fields = {field["name"].lower(): field["name"] for field in layer.get("fields") or ()}
    field = next((fields[name] for name in _STATE_FIELDS if name in fields), None)
    if field is None:
        raise UserError(
            f"{public_url(url)} has no state field; set state to null and give a region."
        )
    return f"{field}={literal(state)}"


def fetch(url: str, state: str | None, client: Client) -> pd.DataFrame:
    """The attributes of every feature in the state, with its geometry as `x` and `y`."""
    layer = _ask(client, url)
    where, id_field = _where(url, layer, state), layer.get("objectIdField", "OBJECTID")
    rows: dict[int, dict[str, Any]] = {}
    while True:
        page = _ask(
            client,
            f"{url}/query",
            where=where,
            outFields="*",
            outSR=4326,
            orderByFields=id_field,
            resultOffset=len(rows),
            resultRecordCount=min(layer.get("maxRecordCount") or _PAGE_ROWS, _PAGE_ROWS),
        )
        had = len(rows)
        for feature in page.get("features", ()):
            point = {axis: (feature.get("geometry") or {}).get(axis) for axis in "xy"}
            rows[feature["attributes"][id_field]] = feature["attributes"] | point
        if not page.get("exceededTransferLimit"):
            break
        if len(rows) == had:
            raise UserError(
                f"{public_url(url)} has more rows, but gives none past the first {had}."
            )
    return pd.DataFrame(rows.values(), dtype=object) if rows else pd.DataFrame(columns=["x", "y"])
