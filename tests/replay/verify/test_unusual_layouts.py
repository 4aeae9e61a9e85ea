"""A layout that the reader was not built on is read, or else set aside. It is never dropped."""

import pytest

import replay
from tests.correspondence import table

PAIRS = [("a1", "b2"), ("b1", "c2"), ("c1", "d2"), ("d1", "e3")]
ROWS = ["xxxx....", ".ooo....", "....o...", *["........"] * 5]


def board(signs="xo."):
    rows = (" ".join(row.translate(str.maketrans("xo.", signs))) for row in ROWS)
    return "\n  a b c d e f g h\n" + "".join(f"  {row}  {n}\n" for n, row in enumerate(rows, 1))


def written(form):
    return "GOMOKU\n\n" + "".join(form.format(n, *pair) + "\n" for n, pair in enumerate(PAIRS, 1))


@pytest.mark.parametrize(
    "form",
    [
        "Move {}: {} {}",
        "Jogada {}: {} {}",
        "Turn {} - {}  {}",
        "{}º {} {}",
        "{},{},{}",
        "{};{};{}",
        "{}. {}, {};",
        "{}. {} / {}",
    ],
)
def test_rows(form):
    (match,) = replay.read_text(written(form) + board())
    assert (match.verdict, match.turns) == ("verified", 8)


@pytest.mark.parametrize(
    "text",
    [
        "GOMOKU\n\nAnn: a1 b1 c1 d1\nBen: b2 c2 d2 e3\n",
        written("Ann: {1}\nBen: {2}"),
        written("Turn {} - Ann plays {}, Ben plays {}"),
        "ZORBIT\n\n1  111  222\n2  213  311\n3  123  221\n4  312  211\n",
        written("iv. {1} {2}"),
    ],
)
def test_other_layouts_are_set_aside(run, text):
    found = run("scan", "-", "--json", stdin=text).json
    assert [match["turns"] for match in found["matches"]] == [8] or found["set_aside"]


def test_rows_that_name_their_players_are_quoted():
    (match,) = replay.read_text(written("{}. Ann: {}  Ben: {}"))
    assert (match.verdict, len(match.not_checked)) == ("partial", len(PAIRS))


@pytest.mark.parametrize("signs", ["●○·", "●○.", "#@.", "xo+"])
def test_a_diagram_may_have_signs_of_its_own(signs):
    text = written("{}. {} {}") + board(signs)
    assert replay.read_text(text)[0].verdict == "verified"
    assert replay.read_text(text.replace("e3", "f3"))[0].verdict == "faulty"


def test_a_margin_may_be_quoted_with_another():
    lines = (written("{}. {} {}") + board()).splitlines()
    assert replay.read_text("".join(f"| | {line}\n" for line in lines))[0].verdict == "verified"


def test_a_title_is_not_indented_by_its_quoting():
    quoted = "".join(f"> > {line}\n" for line in written("{}. {} {}").splitlines())
    assert replay.read_text(f"Ann wrote:\n{quoted}")[0].game == "gomoku"


def test_one_strange_sign_is_a_slip():
    text = written("{}. {} {}") + board().replace("x x x x", "x x k x")
    assert replay.read_text(text)[0].verdict == "faulty"


def test_a_ruled_board_that_is_not_read_is_quoted():
    grid = "".join("|" + "|".join(row.replace(".", " ")) + "|\n" for row in ROWS)
    (match,) = replay.read_text(table(" ".join(sum(PAIRS, ()))) + grid)
    assert match.verdict == "partial"
    assert "|x|x|x|x|" in match.not_checked[0]
