import pytest

from notation.errors import SourceError
from notation.reading import file_pieces, read_bytes
from notation.sources.decode import decode


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
def test_any_common_encoding_gives_the_same_text(encoding):
    assert decode("Bill and João".encode(encoding), "x") == "Bill and João"


def test_a_file_may_mix_utf8_and_windows_1252():
    assert decode("João ".encode() + "João…".encode("cp1252"), "x") == "João João…"


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "x: the file is empty"),
        (b" \r\n", "x: the file is empty"),
        (b"\xef\xbb\xbf", "x: the file is empty"),
        (bytes(range(256)) * 4, "x: a binary file, not text"),
        (b"\0" * 100, "x: a binary file, not text"),
    ],
)
def test_what_is_not_text_gets_one_line(data, message):
    with pytest.raises(SourceError) as raised:
        read_bytes(data, "x")
    assert str(raised.value) == message


def test_a_missing_file_and_a_folder_get_one_line(tmp_path):
    with pytest.raises(SourceError, match="no such file"):
        list(file_pieces(tmp_path / "absent"))
    with pytest.raises(SourceError, match="cannot be read"):
        list(file_pieces(tmp_path))
