"""Each shorthand, on records that were made up for the purpose."""

import pytest

MEDUSA = """MEDUSA(2)
======
a b c d e   Ann  Bob
x o o . x 1. c1   ce3
. . o . o 2. e1   ca1
. . o o o 3.
. . . . . 4.
. . . . . 5.
"""


def test_the_title_gives_the_heads_and_the_diagram_the_board(replayed):
    report = replayed(MEDUSA)
    assert (report["verdict"], report["options"]["heads"], report["options"]["size"]) == (
        "verified",
        2,
        5,
    )


def test_an_omitted_source_that_nothing_settles_is_reported(replayed):
    report = replayed("MEDUSA(2)\n======\n\n1. e2  h5\n2. h9  a9\n3. a8  a7\n4. resigns\n")
    assert report["verdict"] == "legal"
    assert any("readings" in remark for remark in report["remarks"])


PHAGES = """QUADRAPHAGES
======

     _Ann_                         _Bob_
1.  ....  ....  1  {}  {}     {}  {}  2  {}  {}
2.  {}  {}  1  {}  {}     resign
"""
USUAL = "c1b1 g9h9 a7b7 i3i2 b7b5 i2g2 b1d1 h9f9 d1e1 f9e9"


@pytest.mark.parametrize(
    ("moves", "setup"),
    [
        (USUAL, {}),
        (
            "a7b7 i3i2 c1b1 g9h9 b1d1 h9f9 b7b5 i2g2 b5b4 g2f2",
            {"P1": "a7,i3", "P2": "c1,g9"},
        ),
        (
            "a1b1 i9h9 a9a8 i1i2 a8a6 i2i4 b1d1 h9f9 d1e1 f9e9",
            {"P1": "a1,i9", "P2": "a9,i1"},
        ),
    ],
)
def test_the_phages_start_is_read_from_the_moves(replayed, moves, setup):
    report = replayed(PHAGES.format(*moves.split()))
    assert (report["verdict"], report["turns"], report["setup"]) == ("legal", 3, setup)


def test_one_slip_is_not_taken_for_another_start(replayed):
    report = replayed(PHAGES.format(*USUAL.replace("g9h9", "g8h9").split()))
    assert (report["setup"], report["findings"][0]["token"]) == ({}, "g8h9")


SNAKES = """CADUCEUS
======
                     _Ann_     _Bob_
. . . . . . j .   1. --  es    ws  ne
. {} . . J .   2. ee  nn    resigns
. . . . . . . .   3.
. . . . . . . .   4.
. . . . . . . .   5.
. . . . . . . B   6.
j-J . . . . . b   7.
. . . . . . . .   8.
"""


def test_snakes_start_from_the_corners_that_the_first_moves_show(replayed):
    report = replayed(SNAKES.format("b_b_B"))
    assert (report["verdict"], report["options"]["corners"]) == ("verified", "nw-se")


def test_a_head_drawn_at_the_tail_is_a_finding(replayed):
    (finding,) = replayed(SNAKES.format("B_b_b"))["findings"]
    assert (finding["kind"], finding["cells"]) == ("diagram", ["b2"])


def test_penguins_take_their_fish_from_a_diagram(replayed):
    lengths = [*range(6, 11), *range(11, 5, -1)]
    rows = [" " * (11 - n) + " ".join("1" * n) for n in lengths]
    rows[0] = rows[0].replace("1 1", "3 2", 1)
    moves = "1. --  l3    a6  u6\n2. l1  j1    k6  a6b5\n3. j1h1 h1f1   resigns\n"
    report = replayed("PENGUINS\n======\n\n" + "\n".join(rows) + "\n\n" + moves)
    assert (report["verdict"], report["setup"]) == ("legal", {"two": "h1", "three": "f1"})


def test_a_row_is_cut_between_its_numbers_whatever_the_spacing(replayed):
    report = replayed(
        "QUADRAPHAGES\n======\n\n"
        "1.  ....  ....   1   c1b1  g9h9   a7b7  i3i2   2   b7b5  i2g2\n"
        "2.  b1d1  h9f9   8   d1d9  f9f1   ----  ----   7   g2g9  b5i5\n"
        "3.  d9d2  f1f8   6   d2d8  f8f2   g9g3  i5c5   7   ----  ----   1-0\n"
    )
    assert [len(turn) for turn in report["printed"]] == [3, 5, 5, 3, 5, 3]


@pytest.mark.parametrize(
    ("last_row", "winner"),
    [
        ("b1d1  h9f9  resigns", "second"),
        ("b1d1  h9f9  1  d1e1  f9e9     b5b4  g2f2  resigns", "first"),
        ("b1d1  h9f9  1  d1e1           resigns", "first"),
    ],
)
def test_a_resignation_belongs_to_the_column_that_it_stands_in(replayed, last_row, winner):
    opening = PHAGES.format(*USUAL.split()).rsplit("2.  ", 1)[0]
    report = replayed(f"{opening}2.  {last_row}\n")
    assert (report["verdict"], report["winner"]) == ("legal", winner)
