"""Photographs for the cat-or-dog check, from a folder or the Oxford-IIIT Pet data set."""

import hashlib
import random
import re
import shutil
import tarfile
from itertools import islice
from pathlib import Path, PurePosixPath

import pandas as pd
from filelock import FileLock
from tqdm import tqdm

from cartobench.errors import UserError
from cartobench.files import cache_folder
from cartobench.http import Client, HttpError, public_url
from cartobench.images import ImageError, read_image

OXFORD_PETS = "https://www.robots.ox.ac.uk/~vgg/data/pets/data/images.tar.gz"
OXFORD_MD5 = "5c4f3ee8e5d25df40f4fd59a7f44e54c"
PIECE_BYTES = 16 * 2**20
SUFFIXES = (".jpg", ".jpeg", ".png", ".webp")


def pet_photos(folder: Path | None, count: int, seed: int, url: str = OXFORD_PETS) -> pd.DataFrame:
    """Half cats and half dogs: `item`, `image` (absolute), `truth` (yes for a cat) and `breed`.

    Without a folder of cat/ and dog/, `url` is downloaded once into the cache. An archive other
    than Oxford's names its checksum as `...tar.gz#md5=HEX`.
    """
    folder = folder or _downloaded(url)
    rows = []
    for animal, wanted in (("cat", count - count // 2), ("dog", count // 2)):
        paths = _photos(folder, animal)
        random.Random(f"{seed} {animal}").shuffle(paths)
        chosen = list(islice(filter(_readable, paths), wanted))
        if len(chosen) < wanted:
            raise UserError(
                f"{folder}: {animal}/ holds {len(chosen)} readable photographs, "
                f"but a check of {count} needs {wanted}."
            )
        rows += [
            (
                f"{animal}/{path.name}",
                str(path.absolute()),
                "yes" if animal == "cat" else "no",
                re.sub(r"_?\d+$", "", path.stem).replace("_", " "),
            )
            for path in chosen
        ]
    return pd.DataFrame(sorted(rows), columns=["item", "image", "truth", "breed"])


def _photos(folder: Path, animal: str) -> list[Path]:
    if not folder.is_dir():
        raise UserError(f"{folder}: no such folder of cat and dog photographs.")
    homes = [path for path in folder.iterdir() if path.name.lower() in (animal, f"{animal}s")]
    if len(homes) != 1:
        raise UserError(f"{folder}: needs exactly one folder named {animal}.")
    return sorted(path for path in homes[0].iterdir() if path.suffix.lower() in SUFFIXES)


def _readable(path: Path) -> bool:
    try:
        read_image(path)
    except ImageError:
        return False
    return True


def _downloaded(url: str) -> Path:
    address, _, named = url.partition("#md5=")
    md5 = named.lower() or OXFORD_MD5
    if not re.fullmatch(r"[0-9a-f]{32}", md5):
        raise UserError(f"{public_url(address)}: '{named}' is not an MD5 checksum.")
    folder = cache_folder() / "pets" / md5
    folder.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(folder.with_suffix(".lock")):
        if not folder.exists():
            archive = folder.with_suffix(".part")
            _fetch_rest(address, archive)
            with archive.open("rb") as file:
                found = hashlib.file_digest(file, "md5").hexdigest()
            if found != md5:
                archive.unlink()
                raise UserError(f"{public_url(address)}: its MD5 is {found}, not {md5}.")
            _unpack(archive, folder)
            archive.unlink()
    return folder


def _fetch_rest(url: str, archive: Path) -> None:
    """Append what `archive` still lacks, a piece at a time, so that a kill loses one at most."""
    progress = tqdm(desc="Pet photographs", unit="B", unit_scale=True, mininterval=2, delay=5)
    with Client() as client, archive.open("ab") as file, progress:
        while True:
            start = file.tell()
            piece = f"bytes={start}-{start + PIECE_BYTES - 1}"
            try:
                reply = client.get(url, headers={"Range": piece, "Accept-Encoding": "identity"})
            except HttpError as error:
                if error.status == 416:  # nothing lies past `start`
                    return
                raise
            if reply.status_code != 206:  # the server ignores ranges and sent everything
                file.truncate(0)
                file.write(reply.content)
                return
            file.write(reply.content)
            progress.update(file.tell() - progress.n)


def _unpack(archive: Path, folder: Path) -> None:
    unpacked = folder.with_suffix(".unpacking")
    for animal in ("cat", "dog"):
        (unpacked / animal).mkdir(parents=True, exist_ok=True)
    with tarfile.open(archive, "r|*") as members:
        for member in members:
            name = PurePosixPath(member.name).name
            if member.isfile() and re.fullmatch(r"[A-Za-z]\w*\.jpg", name):
                animal = "cat" if name[0].isupper() else "dog"  # the data set's own convention
                photo = members.extractfile(member)
                assert photo is not None
                with (unpacked / animal / name).open("wb") as file:
                    shutil.copyfileobj(photo, file)
    unpacked.replace(folder)
