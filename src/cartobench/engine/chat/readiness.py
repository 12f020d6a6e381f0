"""Whether a chat server is ready for a run."""

import re

from cartobench.config.models import ModelSpec
from cartobench.engine.chat.client import ChatClient
from cartobench.engine.chat.faults import Fault, RequestError
from cartobench.engine.chat.request import Request
from cartobench.engine.chat.spending import LEAST_ROOM, Bill, Budget
from cartobench.engine.chat.store import ReplyStore

_WAIT_S = 20


def server_problems(spec: ModelSpec, contact: bool) -> list[str]:
    """A model that the server does not list, and that has never answered, is sent one greeting."""
    server = spec.server
    assert server is not None
    server.key()
    secrets = server.filled_extra_body()
    if not contact:
        return []
    store = ReplyStore(spec.id, server.base_url)
    once = server.model_copy(update={"retries": 0})
    client = ChatClient(once, spec.id, Budget(server, store), print, known=False)
    try:
        listing = client.fetch("GET", "models", _WAIT_S).decode(errors="replace")
    except RequestError as error:
        if not re.search(r"HTTP (40[045]|429|501)", str(error)):  # up, but it gives no list
            return [str(error)]
        listing = ""
    is_listed = re.search(rf'"(models/)?{re.escape(spec.id)}(:latest)?"', listing)
    if is_listed or (not listing and store.newest(1)):
        return []
    greeting = Request({"model": spec.id, "messages": [{"role": "user", "content": "Hi."}]}, [])
    field = server.limit_field or server.provider.limit_field
    try:
        client.complete(
            lambda room: greeting.body({field: room} | secrets), Bill(16, LEAST_ROOM), False
        )
    except RequestError as error:
        is_unknown = re.search(
            r"(invalid|unknown) model|model.{0,80}not (found|exist)", str(error), re.I
        )
        if is_unknown or error.fault in (Fault.SET_UP, Fault.SPENT, Fault.BUSY, Fault.SLOW):
            return [str(error)]
    finally:
        store.commit()
    return []
