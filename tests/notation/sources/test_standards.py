"""Mail and HTML that are valid, if unusual, and what cannot be decoded."""

import base64
import re
from pathlib import Path

import html5lib
import pytest

from notation.sources.cleaning import clean
from notation.sources.decode import decode_declared
from notation.sources.document import Line
from notation.sources.html import html_document
from notation.sources.markup import declared_charset
from tests.documents import ONE_TOILS, TOILS, summary

FILES = sorted((Path(__file__).resolve().parents[2] / "fixtures/sources").iterdir())
MAILS = [path for path in FILES if path.suffix in (".eml", ".mbox", ".txt", ".gz")]
PAGES = [path for path in FILES if path.suffix == ".html"]
DATES = dict.fromkeys(("digest-base64", "message-global", "rfc822-base64"), "2005.02.01")
DATES["date-three-digit-year"] = "2000.03.07"
HEAD = "From: ann@example.org\nDate: 7 Mar 2011 10:00 +0000\nMIME-Version: 1.0\n"


@pytest.mark.parametrize("path", MAILS, ids=lambda path: path.name)
def test_mail(run, path):
    (match,) = run("scan", path, "--json").json["matches"]
    assert summary([match]) == ONE_TOILS
    assert match["date"] == DATES.get(path.stem, "2011.03.07")


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_pages(run, path):
    second = "Łukasz" if path.stem == "meta-charset" else "João"
    matches = run("scan", path, "--json").json["matches"]
    assert summary(matches) == [("toils", 10, "verified", ["Bill", second])]


@pytest.mark.parametrize(
    "page",
    [
        "<style>.m { white-space: pre-wrap }</style><div class='a m'><span>{}</span></div>",
        "<p style='WHITE-SPACE:pre'>{}",
        "<!--[if gte mso 9]><xml>1. a1 b1</xml><![endif]--><pre><![if !vml]>{}<![endif]></pre>",
        "<html><noscript></noscript><template>1. a1 b1<br>2. c1 d1<br></template><pre>{}</pre>",
        "<html><textarea>{}</textarea>",
    ],
)
def test_more_pages(read, page):
    assert summary(read(page.replace("{}", TOILS)).matches) == ONE_TOILS


@pytest.mark.parametrize(
    ("part", "report"),
    [
        ("Content-Transfer-Encoding: base64\n\nVG9pbHMKC\n", "base64 is damaged"),
        ("Content-Transfer-Encoding: x-gzip64\n\nVG9pbHMK\n", "x-gzip64 is unknown"),
        ("Content-Type: application/pkcs7-mime\n\nVG9pbHMK\n", "an encrypted mail"),
        ("Content-Type: message/partial; id=a; number=1\n\nTo: b\n\nx\n", "sent in several"),
        ("Content-Type: text/plain; charset=x-none\n\nJo\udce3o\n", "charset x-none is unknown"),
        ("Content-Type: multipart/mixed; boundary=c\n\nNo parts.\n", ""),
        ("\nbegin 644 a.txt\n#86)C\n", "uuencoded file that is cut short"),
        (
            "Content-Transfer-Encoding: base64\n\n"
            + base64.encodebytes(b"\xd0\xcf\x11\xe0" + bytes(99)).decode(),
            "an old Word document",
        ),
    ],
    ids=lambda value: "" if "\n" in value else value,
)
def test_a_part_that_cannot_be_decoded_is_reported_and_the_next_is_read(read, part, report):
    mail = f"{HEAD}Content-Type: multipart/mixed; boundary=b\n\n--b\n{part}\n--b\n\n{TOILS}--b--\n"
    result = read(mail.encode(errors="surrogateescape"))
    assert summary(result.matches) == ONE_TOILS
    assert report in result.stderr and bool(report) == bool(result.stderr)


def words_of_html5lib(element):
    """Its text, with a sign for each item of a numbered list."""
    if not isinstance(element.tag, str) or element.tag in ("script", "style", "title", "template"):
        return ""
    inner = (
        "\0" * (element.tag == "ol" and child.tag == "li")
        + words_of_html5lib(child)
        + (child.tail or "")
        for child in element
    )
    return (element.text or "") + "".join(inner)


def check_against_html5lib(path):
    """The same characters in the same order. Spacing is the business of the other tests."""
    data = path.read_bytes()
    text = decode_declared(data, declared_charset(data))
    ours = "".join("".join(line.text.split()) for line in html_document(text, "x").lines)
    position = 0
    for item in words_of_html5lib(html5lib.parse(text, namespaceHTMLElements=False)).split("\0"):
        theirs = "".join(clean(Line(" ".join(item.split()), 1)).text.split())
        assert ours[position : position + len(theirs)] == theirs, path.name
        position += len(theirs)
        position += len(number[0]) if (number := re.match(r"\d+\.", ours[position:])) else 0
    assert position == len(ours), path.name


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_the_text_is_that_of_an_independent_parser(path):
    check_against_html5lib(path)


@pytest.mark.slow
def test_the_text_of_real_pages_is_that_of_an_independent_parser(shared):
    pages = sorted((shared / "site").rglob("*.htm*"))
    assert pages
    for path in pages:
        check_against_html5lib(path)


def test_a_tag_with_a_stray_quote_is_not_text_but_a_move_is():
    lines = html_document('<p">One<br>l10<r10', "x").lines
    assert [line.text for line in lines if line.text] == ["One", "l10<r10"]
