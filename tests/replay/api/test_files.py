import os

import pytest

from notation.errors import InputError
from replay.api.files import write_file


def test_a_file_is_replaced_and_keeps_its_mode(tmp_path):
    path = tmp_path / "out"
    path.write_text("old")
    path.chmod(0o600)
    write_file(path, "João\n")
    assert path.read_bytes() == "João\n".encode()
    assert (path.stat().st_mode & 0o777, os.listdir(tmp_path)) == (0o600, ["out"])


def test_a_failed_write_leaves_the_old_file(tmp_path, monkeypatch):
    def fail(_):
        raise OSError(28, "No space left on device")

    path = tmp_path / "out"
    path.write_text("old")
    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(InputError, match="No space left"):
        write_file(path, b"new")
    assert (path.read_text(), os.listdir(tmp_path)) == ("old", ["out"])


@pytest.mark.parametrize("link", [os.symlink, os.link])
@pytest.mark.parametrize("source", ["in", "in/match.txt"])
def test_a_source_is_not_overwritten_under_any_name(tmp_path, source, link):
    (tmp_path / "in").mkdir()
    (tmp_path / "in/match.txt").write_text("moves")
    link(tmp_path / "in/match.txt", tmp_path / "alias")
    for target in ("in/match.txt", "in/../in/match.txt", "alias"):
        with pytest.raises(InputError, match="is a source"):
            write_file(tmp_path / target, "new", [tmp_path / source])
    assert (tmp_path / "in/match.txt").read_text() == "moves"


@pytest.mark.parametrize(("target", "message"), [(".", "is a folder"), ("a/b", "no folder")])
def test_a_path_that_cannot_be_written(tmp_path, target, message):
    with pytest.raises(InputError, match=message):
        write_file(tmp_path / target, "new")
