from string import ascii_letters, digits

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from notation.layout.scripts import script_diagram
from tests.finding import boards_in

SIGNS = digits + ".,:#?@*+=-" + "." * 20
# A letter that stands apart from a board is taken for a label of its edge.
ALPHABETS = st.sampled_from([ascii_letters + SIGNS, SIGNS + " " * 8])


@st.composite
def printed_boards(draw):
    height, width = draw(st.integers(3, 7)), draw(st.sampled_from([3, 4, 5, 9, 30, 52]))
    shape = draw(st.sampled_from(["square", "rhombus", "triangle"]))
    rows, symbols = [], st.sampled_from(draw(ALPHABETS))
    for y in range(height):
        count = y + 1 if shape == "triangle" else width
        shift = {"square": 0, "rhombus": y, "triangle": height - 1 - y}[shape]
        cells = draw(st.lists(symbols, min_size=count, max_size=count))
        rows.append((" " * shift + " ".join(cells)).rstrip())
    labels = list(range(1, height + 1))[:: draw(st.sampled_from([1, -1]))]
    edge = 2 * max(width, height) + height
    ruler = " ".join(ascii_letters[:width]) if shape == "square" else (ascii_letters * 3)[:edge]
    ruler = ruler if draw(st.booleans()) else ""
    lines = [f"{row:<{edge}}{label:>3}" for row, label in zip(rows, labels, strict=True)]
    return "\n".join([ruler, *lines, ruler]), rows, labels, ruler


@settings(max_examples=200)
@given(printed_boards())
def test_a_printed_board_reads_back(board):
    text, rows, labels, ruler = board
    if not any(rows):
        return
    (diagram,) = boards_in(text)
    assert [row.text for row in diagram.rows] == rows
    assert [row.label for row in diagram.rows] == labels
    assert diagram.ruler == ruler


def test_boards_side_by_side_are_one_diagram():
    text = ". x .   1   . . o\nx . .   2   . o .\n. . .   3   . . .\na b c       A B C"
    (diagram,) = boards_in(text)
    assert diagram.rows[0].text == ". x .       . . o"
    assert diagram.ruler == "a b c       A B C"


def test_a_frame_is_blanked_and_walls_are_kept():
    text = (
        "  +-----------+\n3 | J |       |\n  |---+   +   |\n2 |           |\n"
        "  |   +   +---|\n1 |         B |\n  +-----------+\n    a   b   c"
    )
    (diagram,) = boards_in(text)
    assert [(row.label, row.text) for row in diagram.rows] == [
        (3, "    J |"),
        (2, ""),
        (1, "            B"),
    ]
    assert diagram.rows[0].below == ("  |---+   +   |",)


def test_a_blank_line_parts_two_boards():
    assert len(boards_in(". x .\n. . .\no . .\n\n. . .\nx x .\n. . o")) == 2


@pytest.mark.parametrize(
    ("call", "rows"),
    [
        ('boardgv2diag("lurd,3,3,X3w/u@cx0010a"', ["x . .", ". o .", "u x ."]),
        ('board2diag(",2,3,z,h/bB"', ["  . #", "b B ."]),
        ('hexgv2diag("2,3,2,xw/.;o/[ww]3"', [" x o", ". . n", " ? 3"]),
    ],
)
def test_position_strings(call, rows):
    assert [row.text for row in script_diagram(call, 1).rows] == rows


def test_a_malformed_position_string_gives_no_diagram():
    assert script_diagram('boardgv2diag("lurd,999,0,x"', 1) is None
