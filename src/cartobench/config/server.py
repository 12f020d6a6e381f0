"""Settings of a chat server."""

import os
import re
from dataclasses import dataclass
from typing import Literal, Self
from urllib.parse import urlsplit

from pydantic import (
    Field,
    JsonValue,
    NonNegativeFloat,
    NonNegativeInt,
    PositiveFloat,
    PositiveInt,
    field_validator,
    model_validator,
)

from cartobench.config.base import Section
from cartobench.errors import UserError


@dataclass(frozen=True)
class Provider:
    key_env: str = ""
    limit_field: str = "max_tokens"
    seed_field: str = "seed"  # empty where a seed is refused
    logprobs: bool = True


PROVIDERS = {
    "api.openai.com": Provider("OPENAI_API_KEY", limit_field="max_completion_tokens"),
    "api.mistral.ai": Provider("MISTRAL_API_KEY", seed_field="random_seed", logprobs=False),
    "generativelanguage.googleapis.com": Provider("GEMINI_API_KEY", seed_field="", logprobs=False),
}


class Server(Section):
    base_url: str
    """The server's address, ending in /v1 or the provider's equivalent."""
    key_env: str | None = None
    """The environment variable that holds this server's key. By default the provider's own for
    OpenAI, Mistral and Gemini, and CARTOBENCH_KEY_<HOST> (optional) for any other host."""
    concurrency: PositiveInt = 8
    """Requests in flight at once."""
    retries: NonNegativeInt = 5
    """Further tries after a rate limit, a server error or a lost connection."""
    timeout_s: PositiveFloat = 300
    """How long to wait for one reply."""
    temperature: NonNegativeFloat | None = 0
    """Null leaves it to the server, as does a model that refuses the field."""
    seed: int | None = None
    """Sent under the provider's name for it; Gemini takes none."""
    logprobs: bool | None = None
    """Whether to ask for the token probabilities behind `p_yes`; by default wherever given."""
    limit_field: Literal["max_tokens", "max_completion_tokens"] | None = None
    """The server's name for the reply's token limit; by default the provider's."""
    reasoning_effort: str | None = None
    """Passed to reasoning models, such as `none` or `low`."""
    reasoning_tokens: NonNegativeInt = 0
    """Added to every token limit, because hidden reasoning counts against it."""
    extra_body: dict[str, JsonValue] = Field(default={})
    """Further fields of every request."""
    max_spend_usd: NonNegativeFloat | None = None
    """The cap on spending on this model, summed over all runs that share the cache. By default
    10 for a server that takes a key, and none for one that does not."""
    input_usd_per_million: NonNegativeFloat = 10
    """The price of input tokens. The default is high on purpose; give the real one."""
    output_usd_per_million: NonNegativeFloat = 40
    """The price of output tokens. The default is high on purpose; give the real one."""

    @field_validator("base_url")
    @classmethod
    def _plain_address(cls, url: str) -> str:
        parts = urlsplit(url)
        if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0:
            raise ValueError("must be an address such as http://localhost:8000/v1")
        if "@" in parts.netloc or parts.query or parts.fragment:
            raise ValueError("must hold no password or query; keys come from the environment")
        if parts.hostname in PROVIDERS and parts.scheme != "https":
            raise ValueError(f"must use https, or the key for {parts.hostname} travels in clear")
        return url.rstrip("/")

    @model_validator(mode="after")
    def _key_belongs_here(self) -> Self:
        if self.key_env and not re.fullmatch(r"[A-Z_][A-Z0-9_]*", self.key_env):
            raise ValueError("key_env is the upper-case name of a variable, not the key itself")
        for host, provider in PROVIDERS.items():
            if self.key_env == provider.key_env and host != self.host:
                raise ValueError(f"{self.key_env} belongs to {host} and is not sent to {self.host}")
        return self

    @property
    def host(self) -> str:
        return urlsplit(self.base_url).hostname or ""

    @property
    def provider(self) -> Provider:
        return PROVIDERS.get(self.host, Provider())

    @property
    def key_variable(self) -> str:
        own = "CARTOBENCH_KEY_" + re.sub(r"\W", "_", urlsplit(self.base_url).netloc).upper()
        return self.key_env or self.provider.key_env or own

    def key(self) -> str:
        """This host's key, or "" if it needs none. Raises UserError if one is needed and unset."""
        key = os.environ.get(self.key_variable, "").strip()
        if not key and (self.key_env or self.provider.key_env):
            raise UserError(f"{self.host} needs a key: set {self.key_variable}.")
        if not (key.isascii() and key.isprintable()):
            raise UserError(f"{self.key_variable} holds characters that no key has.")
        return key
