"""What an export says about itself, and the checksums that show that it is unchanged."""

from pathlib import Path
from typing import Self

from pydantic import BaseModel, ValidationError

from cartobench.config.grading import Grading
from cartobench.config.maps import Layout
from cartobench.config.params import Params
from cartobench.credits import place_credits
from cartobench.digests import files_of
from cartobench.errors import UserError
from cartobench.files import file_digests, write_text

MANIFEST, CHECKSUMS = "cartobench.json", "SHA256SUMS"
#: The folder of an export that holds the data as a run reads it.
RUN_DATA = "run"


class Turn(BaseModel):
    role: str
    text: str
    images: list[str] = []  # paths from the export's folder


class Subset(BaseModel):
    test_set: str
    files: list[str]  # those whose rows are asked; none if the pictures had to be left out
    #: The system prompt and few-shot examples: for each `category`, or under "" for all rows.
    openings: dict[str, list[Turn]] = {}


class Manifest(BaseModel):
    format_version: int = 1
    cartobench: str
    test_set_version: int
    with_answers: bool
    subsets: dict[str, Subset]
    layout: Layout
    tile_edge: int | None
    max_tokens: int
    grading: Grading
    place_credits: list[str]

    @classmethod
    def read(cls, folder: Path) -> Self:
        try:
            return cls.model_validate_json((folder / MANIFEST).read_bytes())
        except (FileNotFoundError, ValidationError) as error:
            raise UserError(
                f"{folder} has no {MANIFEST} that this version can read. Make the export again."
            ) from error


def credits_of_places(params: Params) -> list[str]:
    """Whose places a run rests on. Those of an export keep the credits that came with them."""
    if params.test_set:
        return Manifest.read(params.test_set).place_credits
    return place_credits(params.places)


def write_checksums(folder: Path) -> None:
    """In the format that `sha256sum --check` reads."""
    files = files_of(folder)
    lines = (
        f"{digest}  {Path(file).relative_to(folder).as_posix()}\n"
        for file, digest in zip(files, file_digests(files), strict=True)
    )
    write_text(folder / CHECKSUMS, "".join(lines))


def checked_files(folder: Path, part: str) -> list[Path]:
    """The files that the checksums list under `part`, once each is found to be unchanged."""
    lines = (folder / CHECKSUMS).read_text(encoding="utf-8").splitlines()
    listed = {Path(line[66:]): line[:64] for line in lines}
    names = [name for name in listed if name.is_relative_to(part) and ".." not in name.parts]
    there = [name for name in names if (folder / name).is_file()]
    digests = dict(zip(there, file_digests(folder / name for name in there), strict=True))
    for name in names:
        if digests.get(name) != listed[name]:
            raise UserError(f"{folder / name} is missing or was changed since it was exported.")
    return [folder / name for name in names]
