"""Secrets in settings. Settings are logged, so they name a variable, as ${NAME}, in its place."""

import os
import re
from typing import Annotated
from urllib.parse import quote, unquote

from pydantic import AfterValidator

from cartobench.errors import UserError

_VARIABLE = re.compile(r"\$\{([A-Za-z_]\w*)\}")
_SECRET_NAME = re.compile(
    r".*(key|token|secret|passw(or)?d|passphrase|signature|credentials?|authorization)"
    r"|(.*[-_])?(pass|pwd?|sig|auth|jwt|hmac|tk|ak|app[-_]?(id|code)|session([-_]?id)?)",
    re.IGNORECASE,
)
_TOKEN = re.compile(
    r"\b(?:[pst]k\.)?eyJ[\w-]{10,}|\bsk-[\w-]{20,}|\bAIza[\w-]{30,}|\bAAP[KT]\w{30,}"
)

_used: dict[str, str] = {}  # each secret that was filled in, and its ${NAME}


class LiteralSecretError(ValueError):
    """A setting holds a secret itself."""


def variables(text: str) -> list[str]:
    return _VARIABLE.findall(text)


def is_secret_name(name: str) -> bool:
    return bool(_SECRET_NAME.fullmatch(name))


def without_secrets(address: str) -> str:
    """The address, or an error, which does not repeat it, if it holds a password or token."""
    if "://" not in address:
        return address
    scheme, _, rest = address.partition("://")
    # A password may hold any sign, but the @ of a path, as in 5@2x.png, follows a host and port.
    login = re.match(r"([^/]*|[^/:\[]*:(?!\d+/)[^@]*)@", rest)
    user, _, password = (login[1] if login else "").partition(":")
    is_web = scheme.lower().startswith("http")  # there, a user with no password is a token
    written = {"password": password or (user if is_web else "")}
    for name, value in re.findall(r"[?&;/]([^?&;/=]+)=([^&;#]*)", rest):
        written[name] = value if is_secret_name(unquote(name)) else ""
    written |= dict(re.findall(r"(?i)/((?:api[-_]?)?key|token)/([^/?]{8,})", rest))
    if token := _TOKEN.search(rest):
        written["token"] = token[0]
    for name, value in written.items():
        if value and not _VARIABLE.fullmatch(value):
            raise LiteralSecretError(
                f"settings are logged, so put this address's {name} in an environment variable,"
                " such as MY_SECRET, and write ${MY_SECRET} in its place"
            )
    return address


#: A setting that is a URL or a path.
Address = Annotated[str, AfterValidator(without_secrets)]


def filled(text: str, *, in_url: bool = True) -> str:
    """The text with each ${NAME} taken from the environment. Call it only to make a request."""

    def value(variable: re.Match[str]) -> str:
        secret = os.environ.get(variable[1], "").strip()
        if not secret:
            raise UserError(f"The settings need the environment variable {variable[1]}; set it.")
        _used[secret] = _used[quote(secret, safe="")] = variable[0]
        return quote(secret, safe="") if in_url else secret

    return _VARIABLE.sub(value, text)


def concealed(text: str) -> str:
    """A message with every secret that `filled` has used turned back into its ${NAME}."""
    for secret in sorted(_used, key=len, reverse=True):
        text = re.sub(rf"(?<![^\W_]){re.escape(secret)}(?![^\W_])", _used[secret], text)
    return text
