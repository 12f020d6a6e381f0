"""Settings of a chat server."""

from cartobench.config.base import Section


class Server(Section):
    base_url: str
    """The server's address, ending in /v1 or the provider's equivalent."""
