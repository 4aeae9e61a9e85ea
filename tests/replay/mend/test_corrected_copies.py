import base64
import csv
import gzip
import io
import quopri
import shutil
from functools import partial
from pathlib import Path

import pytest

HEADERS = b"From: ann@example.org\nDate: 1 Mar 2011 10:00 +0000\nMIME-Version: 1.0\n"
CONTRACT = ("match", "path", "line", "column", "printed", "should_read", "confidence", "reason")


@pytest.fixture
def slips(fixtures, tmp_path, monkeypatch):
    """The text of `slips.txt`, which has z4 for d4 and f55 for f5."""
    monkeypatch.chdir(tmp_path)
    shutil.copy(fixtures / "edition/two-slips.txt", "slips.txt")
    return Path("slips.txt").read_text("utf-8")


@pytest.fixture
def corrections(run, fixtures):
    """With the slips' errata, which spares the search for them."""
    return partial(run, "corrections", "--errata", fixtures / "errata/two-slips.yaml")


def mended(text):
    return text.replace("z4", "d4").replace("f55", "f5 ")


def page(text):
    body = text.replace(" ", "&nbsp;").replace("\n", "<br>\r\n")
    return f"<html><body><p>Jo\xe3o</p><p><tt>{body}</tt></p></body></html>".encode("cp1252")


def quoted_printable(text):
    body = quopri.encodestring(text.replace(" ", "\xa0").encode())
    kind = b"Content-Type: text/plain; charset=utf-8\nContent-Transfer-Encoding: quoted-printable\n"
    return HEADERS + kind + b"\n" + body


def edits(result):
    return [(c["printed"], c["should_read"], c["applied"]) for c in result.json["corrections"]]


def test_each_form_of_the_list(corrections, slips):
    first, second = corrections("slips.txt", "--json").json["corrections"]
    values = [first[name] for name in CONTRACT]
    assert values[:7] == ["gomoku-1", "slips.txt", 3, 29, "z4", "d4", "forced"]
    assert slips.splitlines()[second["line"] - 1][second["column"] - 1 :].startswith("f55")
    rows = list(csv.reader(io.StringIO(corrections("slips.txt", "--csv").stdout)))
    assert (tuple(rows[0][:8]), rows[1][:8]) == (CONTRACT, list(map(str, values)))
    assert "3:29   gomoku-1  z4       d4           forced" in corrections("slips.txt").stdout
    diff = corrections("slips.txt", "--diff").stdout.splitlines()
    added = [line[1:] for line in diff[2:] if line[0] == "+"]
    assert added == [mended(slips).splitlines()[n] for n in (2, 4)]


@pytest.mark.parametrize(
    ("name", "saved"),
    [
        ("plain.txt", str.encode),
        ("windows.txt", lambda text: f"{text}\nJo\xe3o".replace("\n", "\r\n").encode("cp1252")),
        ("mac.txt", lambda text: text.replace("\n", "\r").encode("utf-8-sig")),
        ("wide.txt", lambda text: text.encode("utf-16")),
        ("page.htm", page),
        ("pre.htm", lambda text: f"<html><pre>{text.replace('e5', '<b>e5</b>')}</pre>".encode()),
        ("mail.eml", lambda text: HEADERS + b"\n> " + text.replace("\n", "\n> ").encode()),
    ],
)
def test_a_copy_differs_only_in_the_slips(corrections, slips, name, saved):
    Path(name).write_bytes(saved(slips))
    corrections(name, "-o", "out")
    assert Path("out", name).read_bytes() == saved(mended(slips))
    assert Path(name).read_bytes() == saved(slips)


def test_a_mail_keeps_its_transfer_encoding(corrections, slips):
    Path("mail.eml").write_bytes(quoted_printable(slips))
    corrections("mail.eml", "-o", "out")
    copy = Path("out/mail.eml").read_bytes()
    assert quopri.decodestring(copy) == quopri.decodestring(quoted_printable(mended(slips)))


def test_every_mail_that_repeats_a_slip_is_corrected(corrections, slips):
    def thread(text):
        bodies = (text, "Well played.\n\n> " + text.replace("\n", "\n> "), text)
        start = b"From ann@example.org Tue Mar  1 10:00:00 2011\n" + HEADERS
        return b"".join(start + f"Subject: {n}\n\n{b}\n\n".encode() for n, b in enumerate(bodies))

    Path("thread.mbox").write_bytes(thread(slips))
    result = corrections("thread.mbox", "-o", "out", "--json")
    assert edits(result) == [("z4", "d4", True), ("f55", "f5", True)]
    assert Path("out/thread.mbox").read_bytes() == thread(mended(slips))


@pytest.mark.parametrize(
    ("name", "saved"),
    [
        ("slips.txt.gz", gzip.compress),
        (
            "a.eml",
            lambda data: (
                HEADERS + b"Content-Transfer-Encoding: base64\n\n" + base64.encodebytes(data)
            ),
        ),
    ],
)
def test_what_cannot_be_edited_in_place_is_still_listed(corrections, slips, name, saved):
    Path(name).write_bytes(saved(slips.encode()))
    result = corrections(name, "-o", "out", "--json")
    assert edits(result) == [("z4", "d4", False), ("f55", "f5", False)]
    assert "2 to be made by hand" in result.stderr and not Path("out").exists()


def test_copies_that_disagree_are_not_passed_over(run, fixtures, slips):
    thread = (fixtures / "inputs/thread.mbox").read_bytes()
    Path("thread.mbox").write_bytes(thread.replace(b" d5", b" z5"))  # one mail is encoded
    assert "the copies of toils-1 disagree" in run("corrections", "thread.mbox").stderr


def test_an_open_reading_is_listed_and_not_applied(run, slips):
    result = run("corrections", "slime-mould-2", "-o", "out", "--json")
    opened = [c for c in result.json["corrections"] if c["confidence"] == "open"]
    assert [(c["printed"], c["applied"]) for c in opened] == [("x8<q17:f8:4", False)]
    (copy,) = Path("out").iterdir()
    assert "x8<q17:f8:4" in copy.read_text("utf-8")


@pytest.mark.parametrize(
    ("source", "target"), [("slips.txt", "."), (".", "out"), ("slips.txt", "slips.txt")]
)
def test_a_copy_never_lands_on_or_among_the_sources(corrections, slips, source, target):
    assert corrections(source, "-o", target).exit_code == 2
    assert [path.read_text("utf-8") for path in Path().iterdir()] == [slips]


def test_files_of_one_name_do_not_overwrite_each_other(corrections, slips):
    for folder, names in (("a", "Ann"), ("b", "Eve")):
        Path(folder).mkdir()
        Path(folder, "m.txt").write_text(slips.replace("Ann", names), "utf-8")
    corrections("a/m.txt", "b/m.txt", "-o", "out")
    assert Path("out/a/m.txt").read_text("utf-8") == mended(slips)
    assert "Eve" in Path("out/b/m.txt").read_text("utf-8")


def test_an_edition_lists_the_editors_word(run, slips):
    run("init", "e", "slips.txt", "--by", "Ann Lee")
    run("decide", "e", "gomoku-1", "--turn", 2, "--accept")
    run("decide", "e", "gomoku-1", "--turn", 5, "--reject")
    for _ in ("read", "remembered"):
        data = run("corrections", "e", "-o", "out", "--json").json
        applied = [(c["printed"], c["by"]) for c in data["corrections"] if c["applied"]]
        assert applied == [("z4", "Ann Lee")]
        assert Path("out/slips.txt").read_text("utf-8") == slips.replace("z4", "d4")
    run("decide", "e", "gomoku-1", "--turn", 5, "--correct", "f55", "f5")
    run("corrections", "e", "-o", "out")
    assert Path("out/slips.txt").read_text("utf-8") == mended(slips)


def test_a_lost_row_is_added_within_the_tables_font(run, shared, slips):
    run("corrections", shared / "site/hex.htm", "-o", "out")
    copy = Path("out/hex.htm").read_bytes().replace(b"&nbsp;", b" ")
    assert b"13. n4t4  u5r2</font>" in copy


@pytest.mark.slow
def test_the_corrected_site_needs_only_its_open_readings(run, shared, slips):
    before = run("corrections", shared / "site", "-o", "out", "--json").json["corrections"]
    after = run("corrections", "out", "--json").json["corrections"]
    left = [c for c in before if not c["applied"]] + after
    # No reading of Biversi is known to reach its diagram, so each search proposes more.
    assert {c["match"] for c in left if c["confidence"] != "open"} == {"biversi-1"}
