import base64
import logging

import pytest

from notation.reading import read_bytes, read_text
from notation.sources import pieces


def summary(matches):
    return [(m["game"], m["turns"], m["verdict"], m["players"]) for m in matches]


VERIFIED = [("toils", 10, "verified", ["Bill", "João"])]


def multipart(kind, *parts, boundary="b", closed=True):
    head = f"Content-Type: multipart/{kind};\n boundary={boundary}\n\npreamble\n".encode()
    mark = f"--{boundary}".encode()
    return (
        head + b"".join(mark + b"\n" + part + b"\n" for part in parts) + closed * (mark + b"--\n")
    )


def part(body, kind="text/plain"):
    return f"Content-Type: {kind}\n\n{body}".encode()


HEAD = b"From: a@example.org\nDate: 2 Mar 2011 10:00 +0000\nSubject: Toils\n"


def test_the_sample_thread_is_one_verified_match(scan, fixtures):
    (match,) = scan((fixtures / "inputs/thread.mbox").read_bytes())
    assert summary([match]) == VERIFIED
    assert (match["date"], match["end_date"]) == ("2011.03.02", "2011.03.07")
    assert len(match["copies"]) == 6


@pytest.mark.parametrize("encoding", ["8bit", "quoted-printable", "base64"])
@pytest.mark.parametrize(
    ("charset", "declared"),
    [("utf-8", "utf-8"), ("cp1252", "utf-8"), ("utf-8", "iso-8859-1"), ("cp1252", "no-such")],
)
def test_encodings_and_wrong_charsets(scan, post, encoding, charset, declared):
    data = post.mail(post.table(post.rows), encoding=encoding, charset=charset, declared=declared)
    assert summary(scan(data)) == VERIFIED
    assert summary(scan(data.replace(b"\n", b"\r\n"))) == VERIFIED


def test_a_declared_cyrillic_charset_is_believed(scan, post):
    text = post.table(post.rows, players=("Иван", "Пётр"))
    (match,) = scan(post.mail(text, encoding="base64", charset="koi8-r"))
    assert match["players"] == ["Иван", "Пётр"]


def test_utf8_that_was_once_read_as_latin1_is_restored(post):
    (match,) = read_text(post.table(post.rows).replace("ã", "Ã£"), "x")
    assert match.labels[1].text == "João-X"


@pytest.mark.parametrize("encoding", ["8bit", "quoted-printable"])
def test_a_finding_points_into_the_mailbox(scan, post, encoding):
    text = post.table(post.rows).replace("b4 d5", "b4 d%5")
    data = post.mbox([post.mail("Hello\n"), post.mail(text, encoding=encoding)])
    finding = scan(data)[0]["findings"][0]
    assert data.split(b"\n")[finding["line"] - 1][finding["column"] - 1 :].startswith(b"d%5")


def test_a_finding_in_base64_points_at_the_line_that_encodes_its_row(scan, post):
    data = post.mail(post.table(post.rows).replace("b4 d5", "b4 d%5"), encoding="base64")
    line = scan(data)[0]["findings"][0]["line"]
    assert b"3.   b4" in base64.b64decode(b"".join(data.split(b"\n")[line - 1 : line + 1]))


def test_mime_parts(scan, post):
    text = post.table(post.rows)
    page = part(f"<div>{text}</div><img src='http://example.invalid/x'>", "text/html")
    picture = b"Content-Type: image/gif\nContent-Transfer-Encoding: base64\n\nR0lGODlh"
    enclosed = b"Content-Type: message/rfc822\n\n" + post.mail(text)
    for body in (
        multipart("alternative", part(text), page),
        multipart("alternative", part("See the HTML."), page),
        multipart("mixed", picture, multipart("alternative", part(text), boundary="c")),
        multipart("mixed", part("Forwarded."), enclosed),
        multipart("mixed", part(text), closed=False),
        multipart("mixed", part(text, "application/octet-stream")),
    ):
        assert summary(scan(HEAD + body)) == VERIFIED


def test_an_attached_record_and_a_pasted_one_are_read(run, scan, post):
    record = run("convert", "toils-1", "--to", "agn").stdout
    assert scan(HEAD + multipart("mixed", part(record)))[0]["turns"] == 10
    pasted = run("convert", "toils-1", "--to", "text").stdout
    assert summary(scan(post.thread([pasted, "Thanks."]))) == [
        ("toils", 10, "legal", ["Bill", "João"])
    ]


@pytest.mark.parametrize("delsp", ["no", "yes"])
def test_flowed_text(scan, post, delsp):
    wrap = " \n" if delsp == "no" else "  \n"
    stuffed = post.table(post.rows).replace("\n ", "\n  ")
    text = stuffed.replace("b5 b3", f"b5{wrap}b3").replace("g4 c3\n", "g4 c3 \n")
    (match,) = scan(post.mail(text, kind=f"text/plain; format=flowed; delsp={delsp}"))
    assert summary([match]) == VERIFIED


def test_a_body_line_that_starts_with_from_cuts_nothing(scan, post):
    text = post.table(post.rows).replace("\n\n  a b", "\n\nFrom here on, 10:30 is late\n\n  a b")
    assert summary(scan([post.mail(text)])) == VERIFIED


@pytest.mark.parametrize(
    ("written", "date"),
    [
        ("Wed, 02 Mar 2011 23:30:00 -1100", "2011.03.02"),
        ("2 Mar 97 10:00 NZDT", "1997.03.02"),
        ("Wednesday, March 02, 2011 10:00 PM", "2011.03.02"),
        ("2011-03-02 10:00", "2011.03.02"),
        ("31 Feb 2011 10:00", None),
        ("soon", None),
    ],
)
def test_dates(scan, post, written, date):
    assert scan(post.mail(post.table(post.rows), Date=written))[0]["date"] == date


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_text_export_is_cut_at_its_headers(scan, post, encoding):
    texts = post.growing(post.rows)
    export = "Saved mail\n\n" + "".join(
        f"From: Bill\nSent: Monday, March {day}, 2011 9:00 AM\nTo: Joao\nSubject: Toils\n\n{text}\n"
        for day, text in enumerate(texts, 1)
    )
    (match,) = scan(export.encode(encoding))
    assert summary([match]) == VERIFIED
    assert (match["date"], match["end_date"]) == ("2011.03.01", "2011.03.06")


def test_windows_of_a_long_text_lose_and_repeat_nothing(post, monkeypatch):
    text = "".join(post.table(post.rows) + "\nSome prose here." * n + "\n\n" for n in range(40))
    whole = list(read_text(text, "x"))
    monkeypatch.setattr(pieces, "_WINDOW_LINES", 150)
    monkeypatch.setattr(pieces, "_CONTEXT_LINES", 30)
    windowed = list(read_text(text, "x"))
    assert len(whole) == 40
    assert [(m.line, m.rows, m.diagrams) for m in windowed] == [
        (m.line, m.rows, m.diagrams) for m in whole
    ]


def test_a_maildir_with_its_own_folders(run, post, tmp_path):
    folders = ["cur", ".Sent/cur", "cur", ".Sent/cur", "new", "new"]
    for n, (folder, data) in enumerate(
        zip(folders, post.thread(post.growing(post.rows)), strict=True)
    ):
        (tmp_path / folder).mkdir(parents=True, exist_ok=True)
        (tmp_path / folder / f"{9 - n}.host:2,S").write_bytes(data)
    (match,) = run("verify", tmp_path, "--json").json["matches"]
    assert summary([match]) == VERIFIED
    assert (match["date"], match["end_date"]) == ("2011.03.01", "2011.03.06")


def test_a_mail_cut_short_anywhere_is_read(post):
    encoded = b"Content-Transfer-Encoding: base64\n\n" + base64.encodebytes(
        post.table(post.rows).encode()
    )
    data = HEAD + multipart("mixed", encoded)
    counts = {len(list(read_bytes(data[:end], "x"))) for end in range(1, len(data))}
    assert counts == {0, 1}


def nested(depth):
    body = part("x")
    for level in range(depth):
        body = multipart("mixed", body, boundary=f"b{level}")
    return HEAD + body


@pytest.mark.parametrize(
    ("bad", "item"),
    [
        (nested(400), "a part nested more than"),
        (HEAD + multipart("mixed", *[part("x")] * 1100), "the parts of a mail after"),
        (HEAD + b"\n" * 600_000, "a mail's text of more than"),
        (HEAD + b"\n" * 1_100_000, "a mail of more than"),
        (HEAD + b"\n" + b"." * 1_000_001, "a line of more than"),
    ],
    ids=["nesting", "parts", "text", "mail", "line"],
)
def test_a_mail_past_a_limit_is_named_and_skipped(post, caplog, bad, item):
    with caplog.at_level(logging.WARNING):
        (match,) = read_bytes(post.mbox([bad, post.mail(post.table(post.rows))]), "x")
    assert len(match.rows) == 6
    assert f"skipped {item}" in caplog.text
