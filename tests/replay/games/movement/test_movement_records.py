"""Each shorthand form, on records made up for the purpose."""

from random import Random

import pytest

from replay.games import find_game
from replay.rules.sampling import random_turns
from replay.scene.text import text_diagram


def record(title, *rows, above="", below=""):
    table = "\n".join(f"{number:2}.  {row}" for number, row in enumerate(rows, 1))
    return f"{title}\n{'=' * len(title)}\n{above}\n{table}\n\n{below}\n"


def picture(game_id, setup, **options):
    game = find_game(game_id)(options, setup)
    return text_diagram(game.scene(game.start()))


def faults(report):
    return [(finding["kind"], finding["token"]) for finding in report["findings"]]


FLAG_IT = ("d6-7     j8-j7", "c7-g7*   c2-e4", "d7-h     e4:h7", "g4       i9-j9")


def test_flag_moves_may_be_cut_short(replayed):
    report = replayed(record("FLAG IT", *FLAG_IT))
    assert (report["game"], report["turns"], faults(report)) == ("flag-it", 8, [])


def test_a_missing_star_is_a_finding(replayed):
    report = replayed(record("FLAG IT", *(row.replace("*", " ") for row in FLAG_IT)))
    assert faults(report) == [("capture-mark", "c7-g7")]


def test_the_other_army_may_open(replayed):
    rows = ("j1-i2          h7-f5 d7-e6^", "h1-j3 ^i2      f5-g4-h5", "d1-e2 f1-h1    j7-k6")
    report = replayed(record("DIABALEX", *rows))
    assert (report["turns"], faults(report)) == (6, [])
    assert "i2" in report["final"]["first"]


def test_either_end_of_a_phalanx_may_name_its_target(replayed):
    rows = ("c1.c2 - c4   h14.h15 - h12", "c4.c3 - d4   h12.h13 - g13", "a2 - a3      l14 - k13")
    report = replayed(record("ABANONDAS", *rows))
    assert faults(report) == []
    assert {"g13", "g12"} & set(report["final"]["second"])


def test_a_dance_lists_its_stones_or_those_left_out(replayed):
    rows = ("w12.2 y12     f5.1 all", "m2.2 ~n1      w4:3 y4", "h11.3 eg10f11   p13.3 n13")
    assert faults(replayed(record("BLOCKDANCE", *rows))) == []


def test_packed_drops_are_played_in_whichever_order_is_legal(replayed):
    rows = ("f3        k5 ck8", "af1 f57   a11", "pass      pass")
    start = picture("send-it", None, board="square")
    report = replayed(record("SEND IT", *rows, above=f"\n{start}\n"))
    assert faults(report) == []
    assert {"a1", "f1", "f5", "f7"} <= set(report["final"]["first"])


def test_a_set_up_is_read_from_a_diagram_above_the_match(replayed):
    start = picture("accumulation", {"P1": "a5,e1", "P2": "q5,m9"})
    rows = ("a5-c5   q5o5", "e1-d2   :m9", "d2-b4   pass")
    report = replayed(record("ACCUMULATION", *rows, above=f"\n{start}\n"))
    assert faults(report) == []
    assert report["final"] == {"first": ["b4", "c5"], "second": ["o5"]}


@pytest.mark.parametrize(("score", "wrong"), [("11-12", False), ("12-11", False), ("9-9", True)])
def test_running_scores_are_checked_in_either_order(replayed, score, wrong):
    report = replayed(
        record("TRICOULEUR HEXXAGON", "k1", "w1 u5u3 c9", f"k1k3 Cg5 m3 i1m1  {score}")
    )
    assert faults(report) == [("score", score)] * wrong


def test_a_match_on_a_board_with_no_known_start_is_partial(replayed):
    cells = dict(zip("ABCabc", ("k1", "m1", "o1", "k21", "m21", "o21"), strict=True))
    final = picture("tricouleur-hexxagon", cells, side=11)
    rows = ("l2", "l20 k21o21 N10", "O11K11 m3 n4 n4n6   9-12")
    report = replayed(record("TRICOULEUR HEXXAGON", *rows, below=final))
    assert (report["game"], report["verdict"]) == ("tricouleur-hexxagon", "partial")
    slipped = replayed(record("TRICOULEUR HEXXAGON", *rows[:2], "O11I11 m3", below=final))
    assert faults(slipped) == [("illegal-move", "O11I11")]


def test_capitals_sabotage_and_the_closing_tally_is_checked(replayed):
    rows = ("h2 M7", "o7 k7 g1", "a7 b8 s1")
    setup = {"P1": "i3,h2,u7,w7,i11,h12,a7,b8,s1", "P2": "c7,e7,q3,r2,q11,r12,m7,o7,k7,g1"}
    final = picture("sabotage-malthus", setup)
    tally = "J-x   4 groups,  largest group 2\nB-o   4 groups,  largest group 5"
    report = replayed(record("SABOTAGE MALTHUS", *rows, below=f"{final}\n\n{tally}"))
    assert faults(report) == [("note", "5")]


def test_galice_reads_its_pie_and_skips_its_entries(replayed):
    rows = ("-pie-", "-----", "cC3 d5", "Ee5 --", "dD5 a1")
    report = replayed(record("GALICE", *rows, above="Ann places (x) E5 b2 B6 and (o) c3 f6\n"))
    assert (report["turns"], faults(report)) == (3, [])
    assert set(report["final"]["first"]) == {"C3", "D5", "f6", "a1"}


def test_kinds_are_read_from_a_diagram_above_the_match(replayed):
    start = picture("four-couleur", {"B": "a7", "T": "y7", "J": "g1", "N": "s13"})
    rows = ("---  Bc7     Ji1  s13o13", "c7g7 Tw7     Jk1  Nm13", "Bi7  y7u7    k1o1 Nk13")
    report = replayed(record("FOUR-COULEUR", *rows, above=f"\n{start}\n"))
    assert (report["turns"], faults(report)) == (6, [])


def test_kings_are_read_from_a_diagram_above_the_match(replayed):
    start = picture("diabalex", {"P1": "f7,d7,h7", "P2": "h1,j1,f1"})
    rows = ("d7-e6^          j1-i2 f1-e2", "h7-g6 f7-h5     i2-j3^", "h5-i4           e2-d3 d3-c4")
    report = replayed(record("DIABALEX", *rows, above=f"\n{start}\n"))
    assert faults(report) == []
    assert set(report["final"]["first"]) == {"e6", "g6", "i4"}


def test_either_army_may_have_the_lone_stone_and_open(replayed):
    first, second = "c7,q3,r2,q11,r12,e7,m7", "i3,h2,u7,w7,i11,h12"
    setup = {"P1": f"{first},a7,b8,s1", "P2": f"{second},o7,k7,g1"}
    rows = ("e7 m7", "o7 k7 g1", "a7 b8 s1")
    report = replayed(record("SABOTAGE MALTHUS", *rows, below=picture("sabotage-malthus", setup)))
    assert (report["verdict"], report["options"]["lone"]) == ("verified", "c7")


def test_a_packed_first_row_is_told_from_a_row_that_the_board_lacks(replayed):
    start = picture("send-it", None, board="square")
    rows = ("f3        k5 ck8", "f16 a3    a11", "resigns")
    report = replayed(record("SEND IT", *rows, above=f"\n{start}\n"))
    assert faults(report) == []
    assert {"f1", "f6"} <= set(report["final"]["first"])


@pytest.mark.parametrize(
    ("rows", "verdict"),
    [
        (("k1o1", "k17o17 w17s17 d6h6", "w1s1 D6z6 d12h12 o1o3"), "partial"),
        (("k1o1", "u5u3 e13i13 y17u17", "C5C7 m13m11 e5i5 q17m17"), "faulty"),
    ],
)
def test_a_start_is_unknown_only_if_most_pieces_jump_from_elsewhere(replayed, rows, verdict):
    assert replayed(record("TRICOULEUR HEXXAGON", *rows))["verdict"] == verdict


def test_a_jump_by_an_enemy_piece_is_one_finding_and_goes_on_as_if_converted(replayed):
    rows = ("---  Ti5     No3  Jt8", "g9k9 Bi1     Jc7  Nq3", "Tm9  g1g3    resigns")
    assert faults(replayed(record("FOUR-COULEUR", *rows))) == [("illegal-move", "g9k9")]


def test_the_start_and_the_order_of_the_scores_are_fitted_together(replayed):
    game = find_game("tricouleur-hexxagon")({"layout": "played"})
    rows = []
    for played, position in random_turns(game, Random(14), 24):
        words = ("".join(game.board.names[cell] for cell in action.cells) for action, _ in played)
        rows.append("{:32}  {}-{}".format("  ".join(words), *game.score(position)))
    report = replayed(record("TRICOULEUR HEXXAGON", *rows))
    assert faults(report) == []
    assert (report["options"]["layout"], report["options"]["scores"]) == ("played", "first")
