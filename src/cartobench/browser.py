"""Finding Chromium."""

import os
import shutil
from concurrent.futures import ThreadPoolExecutor

from cartobench.errors import UserError

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")


def find_chromium(setting: str | None = None) -> str:
    """The browser named by the setting or $CARTOBENCH_CHROMIUM, else PATH's, else Playwright's."""
    if chosen := setting or os.environ.get("CARTOBENCH_CHROMIUM"):
        if path := shutil.which(chosen):
            return path
        raise UserError(f"Chromium was not found at {chosen}.")
    for name in NAMES:
        if path := shutil.which(name):
            return path
    with ThreadPoolExecutor(1) as thread:  # the caller's thread may be running Playwright already
        if path := shutil.which(thread.submit(_playwrights_chromium).result()):
            return path
    raise UserError(
        "Chromium was not found. Run `scripts/setup --browser`, or set CARTOBENCH_CHROMIUM."
    )


def _playwrights_chromium() -> str:
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        return playwright.chromium.executable_path
