"""The user's own pairs: FOLDER/vfr/NAME.png and FOLDER/ifr/NAME.png."""

from contextlib import suppress
from pathlib import Path

import pandas as pd
from PIL import Image, ImageOps

from cartobench.charts.mercator import EDGE_PX, STUDY_SCALE
from cartobench.charts.quality import check_chart, flattened
from cartobench.charts.sites import EDGES, candidate_sites, file_stem, with_footprints
from cartobench.charts.source import STYLES, ChartError, ChartSource, Site, Style
from cartobench.config.charts import Sites
from cartobench.errors import UserError
from cartobench.files import file_digest
from cartobench.images import ImageError, is_deep, read_image
from cartobench.tables import read_table

SUFFIXES = {".png", ".jpg", ".jpeg", ".webp", ".tif", ".tiff", ".bmp", ".gif", ".jp2"}


class Folder(ChartSource):
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._images = {style: _images(folder, style) for style in STYLES}

    def sites(self, settings: Sites) -> pd.DataFrame:
        """The sites of the settings' file or the folder's sites.csv; else every name, unplaced."""
        file = settings.file or self._folder / "sites.csv"
        table = read_table(file) if settings.file or file.exists() else None
        if table is not None and not ("lat" in table and (table.lat == "").all()):
            sites = candidate_sites(settings.model_copy(update={"file": file}))
            return _with_stated_footprints(with_footprints(sites, STUDY_SCALE), table, file)
        if settings.regions or settings.bbox or settings.types:
            raise UserError(f"To choose pairs by region, bbox or type, describe them in {file}.")
        names = sorted(self._images["vfr"] | self._images["ifr"])
        sites = pd.DataFrame({"ident": names, "name": names, "type": "", "region": ""})
        return sites.reindex(columns=Site._fields)

    def chart(self, site: Site, style: Style) -> Image.Image:
        path = self._images[style].get(site.ident)
        if path is None:
            raise ChartError(f"{self._folder / style} has no image of it")
        try:
            image = flattened(read_image(path, keep_alpha=True))
        except ImageError as error:
            raise ChartError(str(error).removesuffix(".")) from None
        check_chart(image, style)
        return ImageOps.pad(image, (EDGE_PX, EDGE_PX), color="white")

    def stamp(self, site: Site, style: Style) -> str:
        path = self._images[style].get(site.ident)
        with suppress(ImageError):
            if path and is_deep(path):  # never reuse a chart that was made by clipping it
                return f"{file_digest(path)} scaled"
        return file_digest(path) if path else ""


def _images(folder: Path, style: Style) -> dict[str, Path]:
    images: dict[str, Path] = {}
    for path in sorted(folder.glob(f"{style}/*")):
        if path.suffix.lower() in SUFFIXES and not path.name.startswith("."):
            other = images.setdefault(file_stem(path.stem), path)
            if other != path:
                raise UserError(f"{other} and {path.name} would be the same chart. Rename one.")
    if not images:
        raise UserError(f"{folder / style} holds no images. Pairs are vfr/NAME.png, ifr/NAME.png.")
    return images


def _with_stated_footprints(sites: pd.DataFrame, table: pd.DataFrame, file: Path) -> pd.DataFrame:
    if not {"ident", *EDGES} <= set(table.columns):
        return sites
    stated = table.set_index(table.ident.map(file_stem))[EDGES]
    stated = stated[~stated.index.duplicated()].reindex(sites.ident)
    edges = stated.apply(pd.to_numeric, errors="coerce")
    if (bad := ~((edges.west < edges.east) & (edges.south < edges.north))).any():
        raise UserError(f"{file}: {bad.idxmax()} needs west < east and south < north, in degrees.")
    return sites.assign(**{edge: edges[edge].to_numpy() for edge in EDGES})
