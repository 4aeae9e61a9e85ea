import pytest

from notation.action import STANDARD
from notation.errors import NotationError
from notation.moves import Cell, FromColumn, Pair, Point, Standard
from notation.rows import parse_row
from notation.schedule import parse_schedule
from notation.shorthand.budding import BUDDING, Bud
from notation.shorthand.cells import CELLS
from notation.transcript import Row, Word
from replay.dialects.shorthand import said_in
from replay.games import find_game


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
        (CELLS, "r9:", Point(cell("r9"), 1)),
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


@pytest.mark.parametrize(
    ("game_id", "text", "said"),
    [
        ("sow-and-reap", "K1 > M3", {"from": cell("K1"), "sign": ">", "to": cell("M3")}),
        ("sow-and-reap", "M3...G9", {"from": cell("M3"), "sign": "...", "to": cell("G9")}),
        ("sow-and-reap", "S5 : T4", {"from": cell("S5"), "sign": ":", "to": cell("T4")}),
        (
            "tartan",
            "c4-a4 TBN:",
            {"from": cell("c4"), "to": cell("a4"), "letters": "TBN", "marks": 1},
        ),
    ],
)
def test_a_games_templates_fill_their_slots(game_id, text, said):
    assert [*map(said_in, find_game(game_id).dialect.shorthand.parse(text))] == [said]
