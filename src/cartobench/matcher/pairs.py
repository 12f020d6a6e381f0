"""Finding the aligned pairs in a folder."""

from pathlib import Path

from cartobench.errors import UserError

SUFFIXES = {".png", ".jpg", ".jpeg", ".tif", ".tiff", ".webp", ".bmp"}


def find_pairs(folder: Path) -> list[tuple[Path, Path]]:
    """Images in vfr/ and ifr/ with the same name, whatever its letter case and image format."""
    first, second = _images(folder, "vfr"), _images(folder, "ifr")
    if alone := sorted(first.keys() ^ second.keys()):
        example = (first | second)[alone[0]]
        raise UserError(
            f"{example} has no partner of the same name in the other folder "
            f"({len(alone)} such in all). Add the partner, or remove the file."
        )
    return [(first[name], second[name]) for name in sorted(first)]


def _images(folder: Path, style: str) -> dict[str, Path]:
    found: dict[str, Path] = {}
    for path in sorted(folder.glob("*/[!.]*")):
        if path.parent.name.lower() != style or path.suffix.lower() not in SUFFIXES:
            continue
        if (rival := found.setdefault(path.stem.lower(), path)) != path:
            raise UserError(f"{rival} and {path} have the same name; rename or remove one.")
    if not found:
        raise UserError(f"There are no images in {folder / style}; pairs go in vfr/ and ifr/.")
    return found
