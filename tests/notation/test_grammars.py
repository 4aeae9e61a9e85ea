import pytest

from notation.action import STANDARD
from notation.errors import NotationError
from notation.moves import Cell, FromColumn, Pair, Point, Standard
from notation.rows import parse_row
from notation.schedule import parse_schedule
from notation.shorthand.budding import BUDDING, Bud
from notation.shorthand.cells import CELLS, SOWING
from notation.shorthand.dominoes import DOMINOES, Domino
from notation.transcript import Row, Word


def cell(name):
    return Cell(name[0], int(name[1:]))


@pytest.mark.parametrize(
    ("notation", "text", "written"),
    [
        (
            BUDDING,
            "z12<D12:x14::",
            Bud(cell("z12"), (Point(cell("D12"), 1), Point(cell("x14"), 2))),
        ),
        (BUDDING, "x8<q17:f8:4", Bud(cell("x8"), (Point(cell("q17"), 1), Point(cell("f8"), 4)))),
        (BUDDING, "p12", Point(cell("p12"))),
        (BUDDING, "m9l10", Pair(cell("m9"), cell("l10"))),
        (BUDDING, "hi13", FromColumn("h", cell("i13"))),
        (BUDDING, "k15:l16", Pair(cell("k15"), cell("l16"), ":")),
        (SOWING, "K1 > M3", Pair(cell("K1"), cell("M3"), ">")),
        (SOWING, "M3...G9", Pair(cell("M3"), cell("G9"), "...")),
        (SOWING, "S5 : T4", Pair(cell("S5"), cell("T4"), ":")),
        (CELLS, "r9:", Point(cell("r9"), 1)),
        (DOMINOES, "c4-a4 TBN:", Domino(cell("c4"), cell("a4"), "TBN", 1)),
        (STANDARD, "@c3/d4:e5", Standard("@{}/{}:{}", ("c3", "d4", "e5"))),
        (STANDARD, "a9-off", Standard("{}-off", ("a9",))),
    ],
)
def test_written_moves(notation, text, written):
    assert notation.parse(text) == (written,)


def test_an_error_speaks_of_the_text_and_not_of_the_grammar():
    with pytest.raises(NotationError, match=r"^cannot read z12<D12, which stops short$"):
        BUDDING.parse("z12<D12")


@pytest.mark.parametrize(
    ("text", "sizes"),
    [
        ("12*", "12222222"),
        ("24*", "24444444"),
        ("1344*", "13444444"),
        ("(121)*", "12112112"),
        ("progressive", "12345678"),
        ("(1222)+2", "12223444"),
    ],
)
def test_turn_sequences(text, sizes):
    assert "".join(str(parse_schedule(text).size(turn)) for turn in range(1, 9)) == sizes


def test_no_word_of_a_row_is_dropped():
    texts = ["--", "c3!", "(good)", "d%5", "e4", "&", "wins"]
    words = tuple(Word(text, 1, 8 * n + 1, 8 * n) for n, text in enumerate(texts))
    row = parse_row(Row(1, words, ""), 0, CELLS)
    assert [(slot.text, bool(slot.written)) for slot in row.slots] == [
        ("--", True),
        ("c3!", True),
        ("d%5", False),
        ("e4", True),
    ]
    assert ([word.text for word in row.remarks], row.ending.text) == (["(good)"], "& wins")
