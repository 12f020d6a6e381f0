"""Settings of a chat server."""

import json
import os
import re
from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any, Literal, Self
from urllib.parse import urlsplit

from pydantic import (
    ConfigDict,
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
from cartobench.credentials import (
    LiteralSecretError,
    filled,
    is_secret_name,
    variables,
    without_secrets,
)
from cartobench.errors import UserError

DEFAULT_CAP_USD = 10.0
ASSUMED_USD_PER_MILLION = (10.0, 40.0)


@dataclass(frozen=True)
class Provider:
    key_env: str = ""
    limit_field: str = "max_tokens"
    seed_field: str = "seed"  # empty where a seed is refused
    logprobs: bool = True
    rotates: bool = False  # whether one snapshot comes with several fingerprints


PROVIDERS = {
    "api.openai.com": Provider("OPENAI_API_KEY", limit_field="max_completion_tokens", rotates=True),
    "api.mistral.ai": Provider("MISTRAL_API_KEY", seed_field="random_seed", logprobs=False),
    "generativelanguage.googleapis.com": Provider("GEMINI_API_KEY", seed_field="", logprobs=False),
}


class Server(Section):
    model_config = ConfigDict(hide_input_in_errors=True)

    base_url: str
    """Such as http://localhost:8000/v1."""
    key_env: str | None = None
    """The environment variable that holds its key."""
    concurrency: PositiveInt | None = None
    """Requests in flight; by default 8, rising to 64 while the server keeps up."""
    retries: NonNegativeInt = 20
    """Further tries after a rate limit or outage."""
    timeout_s: PositiveFloat = 300
    """The wait for each 8,192 tokens of a reply."""
    temperature: NonNegativeFloat | None = 0
    """Null leaves it to the server."""
    seed: int | None = None
    """Each repeat adds one. Gemini takes none."""
    logprobs: bool | None = None
    """Ask for token probabilities; by default wherever given."""
    limit_field: Literal["max_tokens", "max_completion_tokens"] | None = None
    """The token limit's name; by default the provider's."""
    reasoning_effort: str | None = None
    """Such as `none` or `low`."""
    reasoning_tokens: NonNegativeInt = 0
    """Added to the first token limit, which saves asking twice."""
    max_tokens: PositiveInt = 32768
    """The largest token limit."""
    refresh_before: datetime | None = None
    """Ask again for replies older than this time (UTC)."""
    extra_body: dict[str, JsonValue] = Field(default={})
    """Further fields of every request."""
    max_spend_usd: NonNegativeFloat | None = None
    """The spending cap, over all runs."""
    input_usd_per_million: NonNegativeFloat | None = None
    """The price of input tokens."""
    output_usd_per_million: NonNegativeFloat | None = None
    """The price of output tokens."""

    @field_validator("refresh_before")
    @classmethod
    def _past(cls, time: datetime | None) -> datetime | None:
        time = time and time.replace(tzinfo=time.tzinfo or UTC)
        if time and time > datetime.now(UTC):
            raise ValueError("lies in the future (in UTC), so every run would pay again")
        return time

    @field_validator("extra_body")
    @classmethod
    def _no_secrets(cls, body: dict[str, JsonValue]) -> dict[str, JsonValue]:
        for name in sorted({"model", "messages", "stream"} & set(body)):
            raise ValueError(f"cannot set `{name}`")
        _each_text(body, refuse_secret)
        return body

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
        return without_secrets(url).rstrip("/")

    @model_validator(mode="after")
    def _key_belongs_here(self) -> Self:
        if self.key_env and not re.fullmatch(r"[A-Z_][A-Z0-9_]*", self.key_env):
            raise ValueError("key_env is the upper-case name of a variable, not the key itself")
        named = [self.key_env, *variables(json.dumps(self.extra_body))]
        for host, provider in PROVIDERS.items():
            if provider.key_env in named and host != self.host:
                raise ValueError(
                    f"{provider.key_env} belongs to {host} and is not sent to {self.host}"
                )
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

    def filled_extra_body(self) -> dict[str, Any]:
        """`extra_body` as it is sent, with its secrets from the environment."""
        return dict(_each_text(self.extra_body, lambda _, text: filled(text, in_url=False)))

    @property
    def fixed_limit(self) -> int | None:
        """A token limit that `extra_body` sets, and that therefore never grows."""
        limit = self.extra_body.get("max_tokens") or self.extra_body.get("max_completion_tokens")
        return limit if isinstance(limit, int) else None

    @property
    def most_tokens(self) -> int:
        return self.fixed_limit or max(self.max_tokens, self.reasoning_tokens)

    def ignores_temperature(self, model: str) -> bool:
        """Gemini has accepted a temperature and ignored it since version 3.6."""
        version = re.search(r"gemini-(\d+(?:\.\d+)?)", model)
        return float(version[1]) >= 3.6 if version else self.provider.key_env == "GEMINI_API_KEY"

    @property
    def is_priced(self) -> bool:
        return None not in (self.input_usd_per_million, self.output_usd_per_million)

    def usd(self, input_tokens: float, output_tokens: float) -> float:
        """At the set prices, or else the assumed ones."""
        given = (self.input_usd_per_million, self.output_usd_per_million)
        prices = (
            b if a is None else a for a, b in zip(given, ASSUMED_USD_PER_MILLION, strict=True)
        )
        return (input_tokens * next(prices) + output_tokens * next(prices)) / 1e6

    @property
    def takes_key(self) -> bool:
        return bool(self.key_env or self.provider.key_env or os.environ.get(self.key_variable))

    def cap_usd(self) -> float | None:
        is_default = self.max_spend_usd is None and self.takes_key
        return DEFAULT_CAP_USD if is_default else self.max_spend_usd


def _each_text(value: JsonValue, change: Callable[[str, str], str], name: str = "") -> Any:
    """The value with `change(field name, text)` in place of each text, at any depth."""
    if isinstance(value, dict):
        return {field: _each_text(inner, change, field) for field, inner in value.items()}
    if isinstance(value, list):
        return [_each_text(inner, change, name) for inner in value]
    return change(name, value) if isinstance(value, str) else value


def refuse_secret(name: str, text: str) -> str:
    is_no_secret = re.search(r"(cache_key|(bos|eos|pad|stop|end|start)_token)$", name)
    looks_secret = re.match(r"sk-[\w-]{8}|Bearer \S", text)
    if (
        (looks_secret or (is_secret_name(name) and not is_no_secret))
        and text
        and not variables(text)
    ):
        raise LiteralSecretError(
            f"settings are logged, so put `{name}` in an environment variable, such as MY_SECRET,"
            " and write ${MY_SECRET} in its place"
        )
    return without_secrets(text)
