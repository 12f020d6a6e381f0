"""Listening for participants."""

import logging
import secrets
import shutil
import socket
import subprocess
from contextlib import closing
from pathlib import Path

from waitress import create_server

from cartobench.config.trial import Trial
from cartobench.errors import UserError
from cartobench.files import write_text
from cartobench.trial.app import create_app
from cartobench.trial.deck import read_deck
from cartobench.trial.store import AnswerStore

FOLDER = Path("human")


def serve(settings: Trial, share: bool = False, rehearsal: bool = False) -> None:
    """Serve the project in the working directory until interrupted."""
    deck = read_deck(settings)
    with closing(AnswerStore(FOLDER)) as store:
        shield_from_git_clean(FOLDER)
        private = settings.host in ("127.0.0.1", "localhost") and not share
        secret = "" if private else link_secret(FOLDER)
        with _listen(settings.host, settings.port) as listener:
            server = create_server(
                create_app(deck, store, secret, rehearsal),
                sockets=[listener],
                threads=8,
                connection_limit=1000,  # a browser keeps up to six open
                asyncore_use_poll=True,
                max_request_body_size=65_536,
                clear_untrusted_proxy_headers=False,  # the app refuses proxies by these
                ident=None,
            )
            logging.getLogger("waitress.queue").setLevel(logging.ERROR)
            link = _link(settings.host, listener.getsockname()[1], secret)
            practice, scored = deck.counts
            fate = "This rehearsal is never reported" if rehearsal else f"Answers go to {FOLDER}/"
            print(
                f"The study is at {link}\n"
                f"{practice} practice and {scored} scored trials of {settings.exposure_s:g} s, "
                f"from {len(deck.scored)} test items. {fate}. Stop with Ctrl+C.",
                flush=True,
            )
            server.run()


def shield_from_git_clean(folder: Path) -> None:
    """`git clean -fdx` deletes ignored folders, but spares one that is a repository itself."""
    if shutil.which("git") and not (folder / ".git").exists():
        subprocess.run(["git", "init", "--quiet", folder], capture_output=True, check=False)


def link_secret(folder: Path) -> str:
    """The link's secret part. It outlives the server, so that people can go on after a restart."""
    path = folder / ".link"
    if not path.exists() or len(path.read_text().strip()) < 22:
        write_text(folder / ".gitignore", ".link\n")
        path.touch(mode=0o600)
        path.write_text(secrets.token_urlsafe(24))
    return path.read_text().strip()


def _listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family)
    except OSError as error:
        raise UserError(
            f"Cannot listen on {host}, port {port}: {error.strerror}. Try another --host or --port."
        ) from error


def _link(host: str, port: int, secret: str) -> str:
    if host in ("", "0.0.0.0", "::"):
        host = socket.gethostname()
    address = f"[{host}]" if ":" in host else host
    return f"http://{address}:{port}/" + (f"{secret}/" if secret else "")
