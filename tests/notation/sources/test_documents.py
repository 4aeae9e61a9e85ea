import pytest

from notation.sources.html import html_document, is_html
from notation.sources.text import text_document


def texts(document):
    return [line.text.rstrip() for line in document.lines if line.text.strip()]


@pytest.mark.parametrize(
    ("source", "seen"),
    [
        ("a\tb", "a       b"),
        ("1. … a1 – b2 —", "1. ... a1 - b2 --"),
        ("a\xa0\xa0b", "a  b"),
        ("a1 &amp;gt; b2&amp;amp;nbsp;&amp; wins", "a1 > b2 & wins"),
        ("\x1b[31ma1\x1b[0m \u202eb2\x07", "a1 b2"),
        ("Jo=C3=A3o =3D=3D=20", "João =="),
        ("x i6 = =xx C9=25", "x i6 = =xx C9=25"),
    ],
)
def test_damage_to_text_is_undone(source, seen):
    assert texts(text_document(source, "x")) == [seen]


def test_a_cleaned_line_still_knows_its_source_columns():
    line = text_document("\n1.\t… c6", "x").lines[1]
    assert line.locate(line.text.index("c6")) == (2, 6)


def test_a_soft_break_is_joined_and_keeps_both_source_lines():
    line = text_document("=3D" * 24 + " a=\n1 b2", "x").lines[0]
    assert line.text.endswith("= a1 b2")
    assert line.locate(line.text.index("b2")) == (2, 3)


@pytest.mark.parametrize(
    ("glued", "lines"),
    [
        ("5. a1 & winsabcdefghi", ["5. a1 & wins", "abcdefghi"]),
        ("8. a1 resignBill-x", ["8. a1 resign", "Bill-x"]),
        (". o x . 1Joao-O Bill-X", [". o x . 1", "Joao-O Bill-X"]),
    ],
)
def test_lines_glued_by_a_paste_are_parted(glued, lines):
    assert texts(text_document(glued, "x")) == lines


def test_only_markup_is_html():
    assert is_html("\n<!DOCTYPE html><p>x")
    assert is_html("1. a1<br>\n2. a2<br>\n3. a3<br>\n")
    assert not is_html("1. l10<r10 b2<a1 K1 > M3\nI saved it with <html> and <br> tags")


def test_html_collapses_spaces_but_not_no_break_spaces():
    document = html_document("<p>\n  1.&nbsp;&nbsp;a1&lt;b2   \n  <i>c3</i><br>2. d4</p>", "x")
    assert texts(document) == ["1.  a1<b2 c3", "2. d4"]
    assert document.lines[0].locate(4) == (2, 17)
    assert document.lines[0].locate(10) == (3, 6)


@pytest.mark.parametrize("tag", ["pre", "div"])
def test_laid_out_text_keeps_its_lines(tag):
    rows = ["1.  l10<r10  a1", "2.  b1 > b2", "3.  c1"]
    assert texts(html_document(f"<{tag}>\n" + "\n".join(rows) + f"\n</{tag}>", "x")) == rows


def test_scripts_and_styles_are_not_text():
    page = "<html><title>A - B</title><style>p{}</style><script>var a;</script><p>seen</p>"
    document = html_document(page, "x")
    assert (texts(document), document.title) == (["seen"], "A - B")
