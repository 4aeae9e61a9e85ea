"""Each shorthand form, on short records made up for the purpose."""

import pytest

from notation.errors import InputError
from replay.games import find_game


def faults(report):
    return [(finding["kind"], finding["token"]) for finding in report["findings"]]


def test_connect6_offsets_count_right_and_up_from_the_centre(verify):
    report = verify("connect6", "1.       0,0    1,0  -1,3\n2.  0,-2 2,2    3,3  -9,-9\n")
    assert faults(report) == []
    assert report["final"] == {"first": ["j10", "j12", "l8"], "second": ["a19", "i7", "k10", "m7"]}


SUPER_PENTE = "1. -- c3   d3 a9\n2. k9 m4   e3 p8\n3. {}   a1 b5\n"


@pytest.mark.parametrize("turn", ["f3: g7", "f3:g7 ", "f3 g7 ", "f3:: g7"])
def test_a_capture_may_be_marked_in_several_ways(verify, turn):
    report = verify("super-pente", SUPER_PENTE.format(turn))
    assert (faults(report), report["final"]["second"]) == ([], ["a1", "a9", "b5", "p8"])


def test_a_mark_without_a_capture_is_a_finding(verify):
    assert faults(verify("super-pente", SUPER_PENTE.format("f3 g7:"))) == [("capture-mark", "g7:")]


def test_an_unbounded_board_follows_the_moves_without_a_diagram(verify):
    report = verify("pentello", "1. y50  z51\n2. A52  x47\n3. y44  w50\n")
    assert (faults(report), report["final"]["first"]) == ([], ["y44", "y50", "A52"])


def test_an_unbounded_board_is_not_stretched_to_a_far_off_slip(verify):
    report = verify("pentello", "1. k5  k6\n2. l5  l66\n3. m5  m6\n")
    assert faults(report) == [("illegal-move", "l66")]


@pytest.mark.parametrize("area", ["a1", "s1,a19", "a1,s999", "1,2", "a1,s1"])
def test_a_wrong_area_is_refused(area):
    with pytest.raises(InputError, match="set-up area"):
        find_game("pentello")({}, {"area": area})


def test_neumoku_reads_exchanges_and_rows_below_one(verify):
    report = verify("neumoku", "1. c1   c0    d1  d-1\n2. c0d-1 c1   e2  e3\n")
    assert faults(report) == []
    assert report["final"] == {
        "first": ["c0", "d~1"],
        "second": ["d1", "e2"],
        "neutral": ["c1", "e3"],
    }


CHICKEN = (
    "0. A starts: a1, c2,e3  {} takes\n1. i9 f  b1\n2. h8   c1\n3. h7   d5\n4. White resigns\n"
)


def test_an_auction_row_gives_a_turn_to_each_stone(verify):
    report = verify("chicken-gomoku", CHICKEN.format("Z"))
    assert (faults(report), report["turns"], report["winner"]) == ([], 9, "second")
    assert report["final"]["first"] == ["h7", "h8", "i9"]


def test_the_wrong_player_taking_black_is_a_finding(verify):
    assert faults(verify("chicken-gomoku", CHICKEN.format("A"))) == [("capture-mark", "A takes")]


@pytest.mark.parametrize(
    "auction",
    [
        "A starts: a1, c2, e3, Z takes black",
        "A starts a1 c2 e3. Z takes.",
        "Ann begins: a1;c2; e3; Zoe accepts",
        "A opens: a1, c2,\n   e3, Z takes!",
    ],
)
def test_an_auction_may_be_told_in_other_words(verify, auction):
    rows = "1. i9f  b1\n2. h8   c1 F\n3. h7   d5\n4. g7   a2\n5. White resigns\n"
    report = verify("chicken-gomoku", f"0. {auction}\n{rows}")
    assert (faults(report), report["turns"], report["winner"]) == ([], 11, "second")
    assert report["final"]["second"] == ["a1", "a2", "b1", "c1", "c2", "d5", "e3"]


def test_black_is_the_auctioned_side_whatever_symbol_the_diagram_gives_it(verify):
    board = "o o . . .\n. . o . .\n. . . . .\no . . . .\n. . x x x\n"
    rows = "1. a1     c2\n2. adopt  e5\n3. b1     d5\n4. a4     c5\n5. Black resigns\n\n"
    report = verify("chicken-gomoku", rows + board)
    assert (report["verdict"], report["winner"]) == ("verified", "second")


def test_an_auction_may_stand_in_the_table(verify):
    report = verify("chicken-gomoku", "1. a1     c2\n2. adopt  i9\n3. b1     h8\n")
    assert (faults(report), report["final"]["second"]) == ([], ["h8", "i9"])


@pytest.mark.parametrize(("move", "wrong"), [("g8+", False), ("g8", True), ("k8+", True)])
def test_a_plus_is_checked_against_the_fours(verify, move, wrong):
    report = verify("scoring-hex-moku", f"1. a8  h1\n2. c8  l1\n3. e8  p1\n4. {move}  t1\n")
    assert faults(report) == [("capture-mark", move)] * wrong


def test_steps_are_read_glued_or_with_a_dash_before_or_after_the_drop(verify):
    rows = "1. a1        e5\n2. a1-a2 c1  g5 e5e6\n3. c2 c1d1   resigns\n"
    report = verify("sesqui-5-moku", rows)
    assert (faults(report), report["turns"], report["winner"]) == ([], 5, "first")
    assert report["final"] == {"first": ["a2", "c2", "d1"], "second": ["e6", "g5"]}


@pytest.mark.parametrize("ruler", ["j k l m n o\n", ""])
@pytest.mark.parametrize(("corner", "verdict"), [(".", "verified"), ("o", "faulty")])
def test_a_window_without_row_numbers_is_laid_over_the_stones(verify, ruler, corner, verdict):
    moves = "1. k5  k6\n2. l5  l6\n3. m5  n7\n\n"
    rows = f". . . . . {corner}\n. x x x . .\n. o o . . .\n. . . . o .\n. . . . . .\n"
    assert verify("pentello", moves + ruler + rows)["verdict"] == verdict


def test_the_rule_under_the_names_may_stand_beside_row_0(verify):
    report = verify(
        "pentello",
        "j k l m n       Ax  Bo\n"
        ". . . . .  0.   -------\n"
        ". x x . .  1.   k1  k2\n"
        ". o o . .  2.   l1  l2\n"
        ". . x . .  3.   l3  resign\n"
        ". . . . .  4.\n",
    )
    assert (report["verdict"], report["turns"], report["winner"]) == ("verified", 5, "first")


def test_a_board_with_its_own_row_numbers_may_go_on_below_the_table(verify):
    report = verify(
        "pentello",
        "j k l m n          Ax  Bo\n"
        ". . . . . -2    1. k1  k2\n"
        ". . . . . -1    2. l1  l2\n"
        ". . . . .  0    3. l3  resign\n"
        ". x x . .  1\n"
        ". o o . .  2\n"
        ". . x . .  3\n"
        ". . . . .  4\n",
    )
    assert (report["verdict"], report["turns"], report["winner"]) == ("verified", 5, "first")
