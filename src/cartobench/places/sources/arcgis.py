"""An ArcGIS feature layer, as GRID3 publishes them."""

from typing import Any

import httpx
import pandas as pd

from cartobench.credentials import concealed, filled
from cartobench.errors import UserError
from cartobench.http import RETRIED_STATUSES, Client, HttpError, TransientError, public_url, retry
from cartobench.places.schema import literal
from cartobench.places.sources.replies import json_object

_STATE_FIELDS = ("statename", "state_name", "state_standard", "state")
_PAGE_ROWS = 2000
_TOKEN_ERRORS = (498, 499)


class NoSuchLayerError(UserError):
    """The server has no service of this name."""


class _BusyError(UserError, TransientError):
    pass


def below(url: str, path: str) -> str:
    """The address with a longer path and the same query, which may hold a token."""
    folder, mark, query = url.partition("?")
    return f"{folder.rstrip('/')}/{path}{mark}{query}"


def _ask(client: Client, url: str, **params: str | int) -> dict[str, Any]:
    return retry(lambda: _ask_once(client, url, params), attempts=4, first_wait_s=0.25)


def _ask_once(client: Client, url: str, params: dict[str, str | int]) -> dict[str, Any]:
    """ArcGIS reports most errors in the body of a reply that HTTP calls a success."""
    try:
        body = json_object(
            client.get(str(httpx.URL(filled(url)).copy_merge_params({"f": "json", **params})))
        )
    except HttpError as error:
        if error.status == 404 and not params:
            raise NoSuchLayerError(str(error)) from error
        raise
    if not (fault := body.get("error")):
        return body
    code = fault.get("code")
    problem = concealed(f"{public_url(url)}: error {code}, {fault.get('message')}")
    if code in _TOKEN_ERRORS:
        raise UserError(
            f"{problem}. Download the layer from https://data.grid3.org and list it under files,"
            " in place of layers."
        )
    if code in (400, 404) and not params:
        raise NoSuchLayerError(f"{problem}.")
    raise (_BusyError if code in RETRIED_STATUSES else UserError)(f"{problem}.")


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
            below(url, "query"),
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
