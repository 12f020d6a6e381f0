"""Finding Chromium."""

import os
import shutil

from cartobench.errors import UserError

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")


def find_chromium(setting: str | None = None) -> str:
    """The browser named by the setting or $CARTOBENCH_CHROMIUM, else the first on PATH."""
    chosen = setting or os.environ.get("CARTOBENCH_CHROMIUM")
    for name in [chosen] if chosen else NAMES:
        if path := shutil.which(name):
            return path
    raise UserError("Chromium was not found. Install it, or set CARTOBENCH_CHROMIUM to its path.")
