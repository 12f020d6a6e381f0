import hashlib
import sqlite3
from contextlib import closing

import pytest

from cartobench import files
from cartobench.errors import UserError
from cartobench.files import file_digest, refuse_overwriting


def test_an_output_may_not_replace_an_input_or_a_store(tmp_path):
    for name in ("in.csv", "pois.shp", "pois.dbf", "params.yaml", "old-output.csv"):
        (tmp_path / name).write_text("x")
    (tmp_path / "link.csv").symlink_to("in.csv")
    with closing(sqlite3.connect(tmp_path / "answers")) as store:
        store.execute("CREATE TABLE answers (reply)")
    inputs = tmp_path / "in.csv", None, tmp_path / "pois.shp"
    causes = {"link.csv": "input", "pois.dbf": "input", "answers": "stored", "params.yaml": "sett"}
    for name, cause in (causes | {"": "folder"}).items():
        with pytest.raises(UserError, match=cause):
            refuse_overwriting(tmp_path / name, *inputs)
    refuse_overwriting(tmp_path / "old-output.csv", *inputs)


def test_a_file_is_hashed_again_only_after_a_change_or_a_damaged_memo(tmp_path, monkeypatch):
    monkeypatch.setenv("CARTOBENCH_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(files, "SETTLED_NS", -(10**9))
    reads, real = [], hashlib.file_digest
    monkeypatch.setattr(hashlib, "file_digest", lambda *args: reads.append(1) or real(*args))
    path = tmp_path / "weights"
    for content in (b"one", b"three"):
        path.write_bytes(content)
        assert file_digest(path) == file_digest(path) == hashlib.sha256(content).hexdigest()
    assert len(reads) == 2
    (tmp_path / "cache" / "file-digests.sqlite").write_text("damaged" * 100)
    assert file_digest(path) == file_digest(path) == hashlib.sha256(b"three").hexdigest()
    assert len(reads) == 3
