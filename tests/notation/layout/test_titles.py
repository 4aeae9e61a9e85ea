import pytest

from notation.reading import read_text

TABLE = "".join(f"{n}. a{n} b{n}\n" for n in range(1, 7))
PAGE = f"<html><h1>GOMOKU</h1>{{}}<pre>{TABLE}</pre>"


def headings(text):
    return [
        [title.text for title in match.titles if title.kind == "heading"]
        for match in read_text(text, "x")
    ]


@pytest.mark.parametrize(
    ("above", "expected"),
    [
        ("Toils\n", ["Toils"]),
        ("Coy Lips\n\nStones are placed four at a time.\n", ["Coy Lips"]),
        ("Loopy - a game of loops, from 2011:\n- Make a loop\n", ["Loopy"]),
        ("## Four-Way Walls (a post)\n", ["Four-Way Walls"]),
        ("MEDUSA(3)\n======", ["MEDUSA(3)"]),
        ("SQUIRM 12* group-restricted game 5\n=====\nGOAL - Win the game.\n", ["SQUIRM"]),
        ("- Loopy - a game of loops\n- Toils - a game of shapes\n", []),
        ("Cheers,\nBill\n", []),
        ("A sample game\n", []),
    ],
)
def test_titles_in_text(above, expected):
    assert headings(f"{above}\n{TABLE}") == [expected]


def test_a_heading_holds_until_the_next():
    text = f"Toils\n\n{TABLE}\n{TABLE}\nLoopy\n\n{TABLE}"
    assert headings(text) == [["Toils"], ["Toils"], ["Loopy"]]


@pytest.mark.parametrize(
    ("markup", "expected"),
    [
        ("<p><b>GOAL</b> - Make five.<p><b>A sample game</b>", ["GOMOKU"]),
        ("<p><a name=go></a>Another is <b>Moku-Go</b>.", ["Moku-Go"]),
        ("<p><a name=h></a>See <a href=x>Hexma</a>.", ["Hexma"]),
        ("<p>The hexagonal variant is called <b>Hydra</b>.", ["Hydra"]),
        ("<p>It resembles <b>Pente</b>.", ["GOMOKU"]),
        ("<p>SESQUI-GO<br>=========", ["SESQUI-GO", "GOMOKU"]),
        ("<h2>Renju</h2><h3>Rules</h3>", ["Renju"]),
    ],
)
def test_headings_in_html(markup, expected):
    assert headings(PAGE.format(markup)) == [expected]
