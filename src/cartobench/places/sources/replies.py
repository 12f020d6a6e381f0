"""What the services' replies share."""

from typing import Any

import httpx

from cartobench.errors import UserError
from cartobench.http import public_url


def json_object(response: httpx.Response) -> dict[str, Any]:
    try:
        body = response.json()
    except ValueError:
        body = None
    if not isinstance(body, dict):
        raise UserError(f"{public_url(str(response.url))}: the reply is not a JSON object.")
    return body
