"""A charts folder: its images, and the manifest that says how each was made."""

import csv
import hashlib
import json
import os
import shutil
import threading
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

import pandas as pd
from PIL import Image

from cartobench.charts.mercator import MAX_LATITUDE
from cartobench.charts.source import STYLES, ChartError, ChartSource, ServiceError, Site, Style
from cartobench.config.charts import Charts
from cartobench.credentials import concealed, filled
from cartobench.errors import UserError
from cartobench.files import replacing
from cartobench.png import encode_png
from cartobench.tables import write_table

FORMAT = "1"
PLACE = ["lat", "lon", "west", "south", "east", "north"]
MANIFEST = ["file", "ident", "style", "source", "time", *PLACE, "sha256", "recipe", "format"]

Row = dict[str, str]


def scratch_folder(out: Path) -> Path:
    """Holds what an unfinished run needs: its journal, its tiles, and halves of pairs."""
    return out / ".resume"


def adopt_charts(out: Path, charts: Charts) -> None:
    """Start a new folder from the one beside it that holds most charts made with these settings.

    That folder stays as it is. The store then makes only what is missing or stale.
    """
    if (out / "manifest.csv").exists() or scratch_folder(out).exists():
        return
    settings = _settings_digests(charts)
    usable = {
        manifest.parent: [row for row in _rows_of(manifest) if row["recipe"].startswith(settings)]
        for manifest in sorted(out.parent.glob(f"{charts.source}-*/manifest.csv"))
    }
    earlier = max(usable, key=lambda folder: len(usable[folder]), default=None)
    if earlier is None or not usable[earlier]:
        return
    for name in [*(row["file"] for row in usable[earlier]), "failed.csv", "manifest.csv"]:
        if (earlier / name).is_file() and not (out / name).exists():
            with replacing(out / name) as partial:
                try:
                    os.link(earlier / name, partial)  # safe, as no file is ever written in place
                except OSError:
                    shutil.copyfile(earlier / name, partial)


def _settings_digests(charts: Charts) -> tuple[str, str]:
    """Of the settings, and of the same with secrets written out, as older manifests had them."""
    settings = literal = json.dumps(charts.identity(), sort_keys=True)
    with suppress(UserError):
        literal = filled(settings, in_url=False)
    return _digest(settings.encode())[:12], _digest(literal.encode())[:12]


class ChartStore:
    """Reuses an image only if its bytes and its recipe (settings, place, inputs) are unchanged.

    A pair appears in vfr/ and ifr/ once both halves exist. An image that no longer fits is moved
    to replaced/, since a capture may have taken long or be impossible to repeat.
    """

    def __init__(self, out: Path, source: ChartSource, charts: Charts) -> None:
        self._out = out
        self._scratch = scratch_folder(out)
        self.source = source
        self._source_name = charts.source
        self._settings, self._literal_settings = _settings_digests(charts)
        self._lock = threading.Lock()
        self._rows: dict[str, Row] = {}
        self._failures: dict[str, Row] = {}
        self._load()
        for style in STYLES:
            (out / style).mkdir(parents=True, exist_ok=True)
        self._scratch.mkdir(exist_ok=True)
        self._journal = (self._scratch / "journal.jsonl").open("a", encoding="utf-8", buffering=1)
        self._journal.write("\n")  # ends a line that a kill cut short
        for file, row in self._rows.items():
            if not row["recipe"].startswith(self._settings):
                self._set_aside(file)

    def ensure_pair(self, site: Site) -> None:
        """Make whichever of the site's charts is missing or stale, or raise `ChartError`."""
        files = {style: f"{style}/{site.ident}.png" for style in STYLES}
        recipes = {style: self._recipe(site, style) for style in STYLES}
        needed = [s for s in STYLES if not self._holds(self._out, files[s], recipes[s])]
        for style in needed:
            self._set_aside(files[style])
        for style in needed:
            if not self._holds(self._scratch, files[style], recipes[style]):
                try:
                    if abs(site.lat) > MAX_LATITUDE:
                        raise ChartError(f"web-mercator maps end at latitude {MAX_LATITUDE:g}")
                    image = self.source.chart(site, style)
                except ChartError as error:
                    for file in files.values():
                        self._move(self._out / file, self._scratch / file)
                    reason = concealed(f"{style.upper()}: {error}")
                    recipe = " ".join(recipes.values())
                    row = {"ident": site.ident, "reason": reason, "recipe": recipe}
                    self._record(row, lasting=not isinstance(error, ServiceError))
                    raise type(error)(reason) from None
                self._stage(image, site, style, files[style], recipes[style])
        for style in needed:
            self._move(self._scratch / files[style], self._out / files[style])
        self._failures.pop(site.ident, None)

    def failure(self, site: Site) -> str | None:
        """Why the site failed when it was last tried, unless its recipe has changed since."""
        row = self._failures.get(site.ident)
        if row and row["recipe"] == " ".join(self._recipe(site, style) for style in STYLES):
            return row["reason"]
        return None

    def write_failures(self, idents: Iterable[str]) -> None:
        rows = [self._failures[ident] for ident in idents]
        if rows:
            write_table(pd.DataFrame(rows), self._out / "failed.csv")
        else:
            (self._out / "failed.csv").unlink(missing_ok=True)

    def close(self, finished: bool) -> None:
        self._journal.close()
        rows = [row for file, row in sorted(self._rows.items()) if (self._out / file).exists()]
        write_table(pd.DataFrame(rows, columns=MANIFEST), self._out / "manifest.csv")
        if finished:
            shutil.rmtree(self._scratch)

    def _load(self) -> None:
        manifest = _rows_of(self._out / "manifest.csv")
        if any(row.get("format") != FORMAT for row in manifest):
            raise UserError(f"{self._out / 'manifest.csv'} is from a later release, or not ours.")
        rows = manifest + _rows_of(self._out / "failed.csv")
        with suppress(FileNotFoundError):
            for line in (self._scratch / "journal.jsonl").read_bytes().splitlines():
                with suppress(ValueError):
                    rows.append(json.loads(line))
        for row in rows:
            recipe = row.get("recipe", "").replace(self._literal_settings, self._settings)
            self._remember(row | {"recipe": recipe})

    def _remember(self, row: Row) -> None:
        if {"ident", "reason", "recipe"} <= row.keys():
            self._failures[row["ident"]] = row
        elif Path(row.get("file", "")).parent.as_posix() in STYLES:
            self._rows[row["file"]] = row
            self._failures.pop(row["ident"], None)

    def _record(self, row: Row, lasting: bool = True) -> None:
        with self._lock:
            self._remember(row)
            if lasting:  # an outage that ends the run must not count against its sites
                self._journal.write(json.dumps(row) + "\n")

    def _recipe(self, site: Site, style: Style) -> str:
        inputs = f"{[getattr(site, name) for name in PLACE]} {self.source.stamp(site, style)}"
        return f"{self._settings}-{_digest(inputs.encode())[:12]}"

    def _holds(self, folder: Path, file: str, recipe: str) -> bool:
        row, path = self._rows.get(file), folder / file
        if row is None or row["recipe"] != recipe or not path.exists():
            return False
        return _digest(path.read_bytes()) == row["sha256"]

    def _stage(self, image: Image.Image, site: Site, style: Style, file: str, recipe: str) -> None:
        png = encode_png(image)
        row = {
            "file": file,
            "ident": site.ident,
            "style": style,
            "source": self._source_name,
            "time": datetime.now(UTC).isoformat(timespec="seconds"),
            **{name: "" if pd.isna(site.lat) else str(getattr(site, name)) for name in PLACE},
            "sha256": _digest(png),
            "recipe": recipe,
            "format": FORMAT,
        }
        self._record(row)
        with replacing(self._scratch / file) as partial:
            partial.write_bytes(png)

    def _set_aside(self, file: str) -> None:
        path = self._out / file
        if path.exists():
            name = f"{path.stem}-{_digest(path.read_bytes())[:8]}.png"
            self._move(path, self._out / "replaced" / path.parent.name / name)

    @staticmethod
    def _move(path: Path, to: Path) -> None:
        if path.exists():
            to.parent.mkdir(parents=True, exist_ok=True)
            path.replace(to)


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _rows_of(path: Path) -> list[Row]:
    if not path.exists():
        return []
    with path.open(encoding="utf-8-sig", newline="") as lines:
        return list(csv.DictReader(lines))
