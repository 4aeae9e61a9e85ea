"""Quax and the other games whose chains run along links."""

from functools import cache
from random import Random

import pytest

from notation.layout.scripts import script_diagram
from notation.reading import read_text
from replay.boards import bits, cells_of
from replay.dialects.drawn_links import read_links
from replay.games import find_game
from replay.rules.sampling import random_turns
from replay.rules.values import PLACE, Action
from replay.verify.match import Settings, verify_transcript
from tests.replay.games.conftest import outcome_with
from tests.replay.games.test_page_games import broken_rule, play

SMALL = {"size": 3}
CROSS_CUT = "@a1|@b1|@b2|@a2"


def verify(game_id, text, **options):
    (transcript,) = read_text(text, "made-up.txt")
    return verify_transcript(transcript, Settings(game_id, options))


def faults(report):
    return [(finding.kind, finding.token) for finding in report.findings]


def outcome_of(game, side, cells, links=""):
    slots = (game.board.named(link.replace("-", " ")) for link in links.split())
    own, joins = (
        bits(game.board.named(cells)),
        bits(game.rules.slots.towards[a][b] for a, b in slots),
    )
    return outcome_with(game, side, own, links=joins)


def winner(game, side, cells, links=""):
    won = outcome_of(game, side, cells, links)
    return won and won.winner


def test_a_diagonal_connects_only_once_it_is_linked():
    moves = "@a1|@a3|@b2|@b3|@c2|@c3"
    assert play("quax", moves, SMALL).outcome is None
    assert play("quax", moves + "|b2-a1", SMALL).outcome.winner == 0
    assert play("quax", moves, {**SMALL, "opener": "north-south"}).outcome.winner == 1


@pytest.mark.parametrize(
    ("moves", "rule"),
    [
        ("a1-b2|a2-b1", "crossing"),
        ("a1-b2|@c3|a1-b2", "link"),
        ("a1-b1", "link"),
        ("a2-b1", "own-piece"),
        ("b2-c3", "own-piece"),
    ],
)
def test_illegal_links(moves, rule):
    assert broken_rule("quax", f"{CROSS_CUT}|{moves}", SMALL) == rule


def test_the_opener_of_the_small_quax_puzzle_wins():
    game = find_game("quax")({**SMALL, "swap": 0})

    @cache
    def mover_wins(position):
        if position.outcome:
            return position.outcome.winner == position.mover
        return not all(
            mover_wins(game.end_turn(game.play(position, action)[0]))
            for action in game.actions(position)
        )

    assert not mover_wins(play("quax", "@b1", {**SMALL, "swap": 0}))


@pytest.mark.parametrize("game_id", ["quax", "zen", "torax", "quikquax"])
def test_play_always_ends_in_a_win(game_id):
    game = find_game(game_id)({"size": 4})
    for seed in range(40):
        *_, (_, last) = random_turns(game, Random(seed))
        assert last.outcome.winner is not None


DRAWN = """
 a   b   c   d       Ann  Bob
 .   .   .   .    1. c2b3 adopt

 .   X   O   .    2. b2   d4
{strokes}
 .   O   X   .    3. c3   b3c2

 .   .   .   O    4. resign
"""


@pytest.mark.parametrize(
    ("strokes", "wrong", "unread"),
    [("      _/", [], False), ("      \\_", ["b2-c3", "b3-c2"], False), ("", [], True)],
)
def test_drawn_links_are_compared(strokes, wrong, unread):
    report = verify("torax", DRAWN.format(strokes=strokes))
    assert sorted(finding.token for finding in report.findings) == wrong
    assert any("links" in line for line in report.not_checked) == unread


def test_a_stroke_that_lost_its_indentation_is_not_compared():
    report = verify("torax", DRAWN.format(strokes="  _/"))
    assert not report.findings
    assert any("links" in line for line in report.not_checked)


def test_links_are_read_from_a_position_string():
    game = find_game("quax")(SMALL)
    diagram = script_diagram('board2diag("lurd,3,3,1@cu01001/@cu0001@cx00101/2@cx1000"', 1)
    drawn = read_links(game.rules.slots, diagram).drawn
    ends = {game.board.spell(sorted(game.rules.slots.ends[slot])) for slot in cells_of(drawn)}
    assert ends == {"a2, b3", "b2, c1"}


def test_the_auction_reads_packed_cells_and_gives_them_to_the_adopter():
    report = verify("torax", "1. h12 b3cd4\n2. adopt e5\n3. g4 f6\n4. g4-h5 e5f6\n5. a9 resign\n")
    assert faults(report) == [("illegal-move", "g4-h5")]
    final = report.as_json()["final"]
    assert final["first"] == ["a9", "b3", "c4", "d4", "g4", "h1", "h2"]
    assert final["second"] == ["e5", "f6"]
    assert report.result.winner == "first"


def test_a_taken_cell_in_a_bid_is_named():
    report = verify("torax", "1. a1b2 c3a1\n2. adopt e5\n3. g4 f6\n")
    assert report.findings[0].cells == ("a1",)


def test_no_link_is_made_during_the_auction():
    assert broken_rule("torax", "@a1 @b2|a1-b2") == "auction"


@pytest.mark.parametrize(("bid", "word"), [("b3,c4", "block"), ("b3, c4", "Takes")])
def test_an_auction_may_have_commas_and_other_words(bid, word):
    report = verify("torax", f"1. a1      {bid}\n2. {word}   e5\n3. g4      f6\n4. resign\n")
    assert (faults(report), report.turns, report.result.winner) == ([], 5, "second")


def test_a_link_that_wraps_round_need_not_be_drawn():
    rows = "1. c3    adopt\n2. a1    b3\n3. d2    c4\n4. a1d2  b3c4\n\n"
    board = "x   .   .   .\n\n.   .   .   x\n\n.   o   o   .\n      \\_\n.   .   o   .\n"
    report = verify("torax", rows + board)
    assert report.verdict == "verified"
    assert any("links that wrap" in line for line in report.not_checked)


def test_black_wins_torax_with_any_loop_and_blocker_needs_two():
    game = find_game("torax")({"size": 4})
    assert winner(game, 0, "a1 a2 a3 a4") == 0
    assert winner(game, 0, "a1 b2 c3 d4", "a1-b2 b2-c3 c3-d4 d4-a1") == 0
    assert winner(game, 0, "a1 b2 c3 d4", "a1-b2 b2-c3 c3-d4") is None
    assert winner(game, 0, "a1 a4 d1 d4") is None
    assert winner(game, 1, "a1 a2 a3 a4") is None
    assert winner(game, 1, "a1 a2 a3 a4 b1 c1 d1") == 1


def test_an_auction_that_already_blocks_is_won_by_adopting():
    position = play("torax", "@a1 @a2 @a3 @b1 @c1|adopt", SMALL)
    assert position.seat(position.outcome.winner) == 1


@pytest.mark.parametrize(
    ("cells", "links", "owner"),
    [
        ("a1 b1 c1 d1", "", 0),
        ("a1 a2 a3 a4", "", 1),
        ("a1 b2 c3 d4", "a1-b2 b2-c3 c3-d4 d4-a1", 0),
        ("a4 b3 c2 d1", "a4-b3 b3-c2 c2-d1 d1-a4", 1),
    ],
)
def test_each_zen_loop_wins_for_one_side(cells, links, owner):
    game = find_game("zen")({"size": 4})
    assert winner(game, owner, cells, links) == owner
    assert winner(game, 1 - owner, cells, links) is None


def test_zen_loops_in_two_directions_win_for_either_side():
    game = find_game("zen")({"size": 4})
    assert [winner(game, side, "a1 a2 a3 a4 b1 c1 d1") for side in (0, 1)] == [0, 1]


@pytest.mark.parametrize(
    ("index", "size", "reason"),
    [(2, 11, "a horizontal loop"), (3, 5, "a rising loop"), (4, 15, None)],
)
def test_zen_positions_of_the_page(shared, index, size, reason):
    page = (shared / "site" / "zen_b.htm").read_text(errors="replace")
    call = "boardgv2diag(" + page.split("boardgv2diag(")[index + 1].split(")")[0]
    game, diagram = find_game("zen")({"size": size}), script_diagram(call, 1)
    printed = game.dialect.read_diagram(diagram, game.start())
    stones = [bits(cell for cell in printed if printed[cell] == symbol) for symbol in "xu"]
    drawn = list(cells_of(read_links(game.rules.slots, diagram).drawn))
    links = [bits(s for s in drawn if own >> game.rules.slots.ends[s][0] & 1) for own in stones]
    black, red = (outcome_with(game, side, stones[side], links=links[side]) for side in (0, 1))
    assert (black and black.reason, red) == (reason, None)


def test_quikquax_links_the_first_diagonal_of_a_cross_cut():
    position = play("quikquax", "@a1|@b1|@b2|@a2", {"turns": "1*"})
    assert [links.bit_count() for links in position.state.links] == [1, 0]


def test_quikquax_can_fill_instead():
    position = play("quikquax", "@a1|@b1|@b2", {"turns": "1*", "diagonals": "filled"})
    assert (position.state.stones[0].bit_count(), position.state.links) == (3, (0, 0))


def test_quikquax_stones_of_a_turn_go_in_different_quadrants():
    assert play("quikquax", "@a1|@g7 @h7 @g8").turn == 3
    assert broken_rule("quikquax", "@a1|@g7 @b2") == "quadrant"


def test_a_quikquax_record_without_fills_is_read_with_links():
    text = "1. .. .. .. g7   .. g8 h7 a1\n2. h8 a2 a14 n1   b1 n14 b13 m2\n3. resign\n"
    report = verify("quikquax", text)
    assert (report.verdict, report.run.game.settings["diagonals"]) == ("legal", "linked")


@pytest.mark.parametrize(
    ("cells", "wins"),
    [
        ("f1 f3 f5 f7", True),
        ("f1 f3 f5", False),
        ("f1 f3 g4 d5 b5 j5 k6", True),
        ("f1 g2 h3 k2", False),
    ],
)
def test_hixt_chains_run_along_bridges(cells, wins):
    game = find_game("hixt")({"side": 4})
    position = game.start()
    for cell in game.board.named(cells):
        position = position._replace(state=game.rules.apply(position, Action(PLACE, (cell,)))[0])
    assert bool(game.rules.judge(position, position)) == wins


@pytest.mark.parametrize(("crossing", "bridges"), [("own", [1, 0]), ("any", [1, 1])])
def test_a_hixt_bridge_stops_a_hostile_one(crossing, bridges):
    position = play("hixt", "@f3|@e4|@f5|@h3", {"side": 4, "crossing": crossing})
    assert [links.bit_count() for links in position.state.links] == bridges
