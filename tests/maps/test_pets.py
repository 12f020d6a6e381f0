import hashlib
import io
import tarfile
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import pytest
from PIL import Image

from cartobench.errors import UserError
from cartobench.maps import pets
from cartobench.maps.pets import pet_photos


def photo(shade, kind="JPEG"):
    data = io.BytesIO()
    Image.new("RGB", (8, 8), (shade, 0, 0)).save(data, kind)
    return data.getvalue()


def oxford_archive():
    files = {f"Maine_Coon_{n}.jpg": photo(n) for n in range(3)}
    files |= {f"great_pyrenees_{n}.jpg": photo(n) for n in range(4)}
    files |= {"Bengal_1.jpg": photo(9, "PNG"), "Bengal_2.jpg": b"torn", "Bengal_3.mat": photo(1)}
    data = io.BytesIO()
    with tarfile.open(fileobj=data, mode="w:gz") as archive:
        for name, content in files.items():
            member = tarfile.TarInfo(f"images/{name}")
            member.size = len(content)
            archive.addfile(member, io.BytesIO(content))
    return data.getvalue()


class Publisher(BaseHTTPRequestHandler):
    def do_GET(self):
        server, body = self.server, self.server.archive
        first, last = map(int, self.headers["Range"].removeprefix("bytes=").split("-"))
        if self.path == "/moved":
            status, body = 301, b""
        elif len(server.starts) == server.breaks_after:
            status, body = 403, b""
        else:
            server.starts.append(first)
            status = 200
            if server.ranges:
                status, body = (206 if first < len(body) else 416), body[first : last + 1]
        self.send_response(status)
        self.send_header("Location", "/images.tar.gz")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@pytest.fixture
def publisher(monkeypatch):
    monkeypatch.setattr(pets, "PIECE_BYTES", 200)
    with HTTPServer(("127.0.0.1", 0), Publisher) as server:
        server.archive, server.starts = oxford_archive(), []
        server.ranges, server.breaks_after = True, None
        server.address = f"http://127.0.0.1:{server.server_port}/moved"
        server.url = f"{server.address}#md5={hashlib.md5(server.archive).hexdigest()}"
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.shutdown()


def test_download_labels_by_letter_case_and_skips_what_is_no_photograph(publisher):
    photos = pet_photos(None, 8, 0, publisher.url)
    assert photos.groupby(["truth", "breed"]).size().to_dict() == {
        ("yes", "Maine Coon"): 3,
        ("yes", "Bengal"): 1,
        ("no", "great pyrenees"): 4,
    }
    assert all(Path(image).is_file() for image in photos.image)
    requests = len(publisher.starts)
    assert pet_photos(None, 8, 0, publisher.url).equals(photos)
    assert len(publisher.starts) == requests


@pytest.mark.parametrize("ranges", [True, False])
def test_broken_download_resumes(publisher, ranges):
    publisher.breaks_after = 2
    with pytest.raises(UserError, match="403"):
        pet_photos(None, 4, 0, publisher.url)
    publisher.breaks_after, publisher.ranges = None, ranges
    assert len(pet_photos(None, 4, 0, publisher.url)) == 4
    assert publisher.starts[:3] == [0, 200, 400]


def test_archive_with_another_checksum_is_refused(publisher):
    with pytest.raises(UserError, match=f"not {pets.OXFORD_MD5}"):
        pet_photos(None, 4, 0, publisher.address)


def test_folder_is_sampled_by_seed_and_never_unbalanced(tmp_path):
    for animal, count in (("Cats", 20), ("dog", 5)):
        (tmp_path / animal).mkdir()
        for n in range(count):
            (tmp_path / animal / f"{n}.JPG").write_bytes(photo(n))
    photos = pet_photos(tmp_path, 6, 1)
    assert photos.truth.value_counts().to_dict() == {"yes": 3, "no": 3}
    assert photos.item.is_unique
    assert photos.equals(pet_photos(tmp_path, 6, 1))
    assert not photos.equals(pet_photos(tmp_path, 6, 2))
    with pytest.raises(UserError, match="dog/ holds 5"):
        pet_photos(tmp_path, 12, 1)


def test_real_photographs(reference_data):
    photos = pet_photos(reference_data / "pets", 200, 0)
    assert photos.groupby("truth").breed.nunique().to_dict() == {"yes": 12, "no": 25}
