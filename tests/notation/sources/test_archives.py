import bz2
import gzip
import io
import lzma
import tarfile
import zipfile
from email.message import EmailMessage

import pytest

from notation.sources import archives
from tests.documents import ONE_TOILS, TOILS, docx_of, odt_of, pdf_of, rtf_of, summary, zip_of


def tar_of(data):
    file, entry = io.BytesIO(), tarfile.TarInfo("mail/one")
    entry.size = len(data)
    with tarfile.open(fileobj=file, mode="w:gz") as archive:
        archive.addfile(entry, io.BytesIO(data))
    return file.getvalue()


def attached(data):
    mail = EmailMessage()
    mail["From"], mail["Date"] = "ann@example.org", "7 Mar 2011 10:00 +0000"
    mail.set_content("Here it is.")
    mail.add_attachment(data, "application", "octet-stream", filename="game")
    return bytes(mail)


PACKERS = {
    "gzip": gzip.compress,
    "bzip2": bz2.compress,
    "xz": lzma.compress,
    "zip": lambda data: zip_of({"a/one": data}),
    "zip of bzip2": lambda data: zip_of({"one": data}, zipfile.ZIP_BZIP2),
    "zip of lzma": lambda data: zip_of({"one": data}, zipfile.ZIP_LZMA),
    "tar": tar_of,
    "mail": attached,
}
SOURCES = {
    "text": TOILS.encode(),
    "utf-16": TOILS.encode("utf-16"),
    "html": f"<pre>{TOILS}</pre>".encode(),
    "pdf": pdf_of([TOILS.splitlines()]),
    "docx": docx_of(TOILS),
    "odt": odt_of(TOILS),
    "rtf": rtf_of(TOILS),
    "mail": attached(gzip.compress(TOILS.encode())),
}


@pytest.mark.parametrize("source", SOURCES)
@pytest.mark.parametrize("packer", PACKERS)
def test_any_source_in_any_container(read, packer, source):
    assert summary(read(PACKERS[packer](SOURCES[source])).matches) == ONE_TOILS


@pytest.mark.parametrize("source", ["pdf", "docx", "rtf"])
def test_a_document_on_standard_input(run, source):
    assert summary(run("scan", "-", "--json", stdin=SOURCES[source]).json["matches"]) == ONE_TOILS


def test_an_attached_document_has_its_mails_date(read):
    assert read(attached(SOURCES["pdf"])).matches[0]["date"] == "2011.03.07"


def test_a_members_name_is_shown_and_never_written(read, tmp_path, monkeypatch):
    (tmp_path / "in").mkdir()
    monkeypatch.chdir(tmp_path / "in")
    (match,) = read(zip_of({"../out.txt": TOILS}), name="in/a.zip").matches
    assert match["source"]["path"].endswith("a.zip!../out.txt")
    assert sorted(path.name for path in tmp_path.rglob("*")) == ["a.zip", "in"]


def test_a_member_that_cannot_be_read_is_named_and_stops_no_other(read):
    result = read(zip_of({"a.pdf": b"%PDF-1.4 and no more", "b.txt": TOILS}))
    assert summary(result.matches) == ONE_TOILS
    assert "source!a.pdf: a damaged PDF" in result.stderr


def test_what_comes_before_the_damage_in_a_gzip_is_read(read):
    prose = "".join(f"Line {n} of a long letter.\n" for n in range(9_000))
    result = read(gzip.compress(f"{TOILS}\n{prose}".encode())[:-500])
    assert summary(result.matches) == ONE_TOILS
    assert "a damaged gzip file" in result.stderr


def test_an_encrypted_zip_says_what_to_do(read):
    data = bytearray(zip_of({"a.txt": TOILS}))
    data[data.rindex(b"PK\x01\x02") + 8] |= 1
    assert "encrypted; unpack it with its password" in read(bytes(data)).stderr


@pytest.mark.parametrize("packer", ["gzip", "bzip2", "xz", "zip", "tar"])
def test_too_high_a_ratio_is_refused(read, packer):
    result = read(PACKERS[packer](b"\n" * 6_000_000))
    assert "unpacks past the limit of 250 times its size" in result.stderr
    assert result.exit_code == 2


def test_the_limit_on_size_counts_every_level(read, monkeypatch):
    monkeypatch.setattr(archives, "MAX_UNPACKED_BYTES", 2 * len(TOILS))
    result = read(zip_of({name: gzip.compress(TOILS.encode()) for name in "abc"}))
    assert "unpacks past the limit" in result.stderr


@pytest.mark.parametrize("packer", ["gzip", "zip", "mail"])
def test_too_deep_a_nesting_is_refused(read, packer):
    data = gzip.compress(TOILS.encode())
    for _ in range(6):
        data = gzip.compress(PACKERS[packer](data))
    result = read(data)
    assert (result.matches, "packed past the limit of 4 deep" in result.stderr) == ([], True)
