"""The Hex, Y, Gem, Bipod and Quintun pages, and Lisbon's pictured match."""

import json
import re

import pytest

from notation.layout.scripts import script_diagram
from replay.boards import bits
from replay.games import find_game
from replay.rules.values import PLACE, Action
from tests.replay.games.conftest import outcome_with

VERDICTS = {
    "triangular-y": "verified",
    "tri-y": "verified",
    "crunching-y": "disputed",
    "dozer-hex": "corrected",
    "hex-12": "corrected",
    "three-connection": "corrected",
    "quickwin-hex": "verified",
    "quintun": "disputed",
}

# Model-transcribed from the page's numbered pictures of a match by Taylor and Neto.
LISBON = """
p9 / p7 s8 / m6 m8 / l7 n9 / n7 r7 o10 / p5 o8 j9 n11 / o6 q8 k10 r11 / k6 q6 i10 m12
/ m4 u6 h7 l9 k12 / i12 m10 m14 p3 p13 / k8 l13 o4 o12 o14 s4 / f13 j11 k14 q4 q14 t5
/ i14 l11 l15 m2 p1 p11 s2 / i16 n1 n13 o16 r1 s16 u2 u4 / h5 j13 n15 o2 r15 s6 t3 u14
/ g12 j7 k16 l3 p15 v3 x1 x5 / j1 m16 n5 q2 q16 s10 u8 u12 v1 / h3 h15 k4 l1 r5 r9 v7 v9 y2 y4
"""


@pytest.mark.parametrize("game", VERDICTS)
def test_a_published_match(shared, run, game):
    listed = json.loads((shared / "expected/catalogue-matches.json").read_text())
    entries = listed["matches"] if isinstance(listed, dict) else listed
    (expected,) = (entry for entry in entries if entry["game"] == game)

    def verified(*flags):
        matches = run("verify", shared / "site" / expected["page"], "--json", *flags).json[
            "matches"
        ]
        (match,) = (match for match in matches if match["game"] == game)
        return match

    printed, corrected = verified("--as-printed"), verified()
    assert printed["turns"] == expected["turns"]
    # Quintun's caption contradicts its table, which we follow.
    assert printed["winner"] == ("first" if game == "quintun" else expected["winner"])
    assert (printed["verdict"] == "verified") == (VERDICTS[game] == "verified")
    for slip in expected["slip"]:
        assert any(slip in finding["token"] for finding in printed["findings"])
    assert (corrected["verdict"], corrected["stale_errata"]) == (VERDICTS[game], [])


def pictures(shared, page, game):
    """Each of a page's script positions, as the cells of each symbol."""
    text = (shared / "site" / page).read_text(errors="replace")
    for call in re.findall(r'hexgv2diag\("[^"]*"', text):
        diagram = script_diagram(call, 1)
        assert [len(row.text.split()) for row in diagram.rows] == list(map(len, game.board.rows))
        read = game.dialect.read_diagram(diagram, game.start())
        yield {symbol: [c for c in read if read[c] == symbol] for symbol in "xoqABCDE"}


def place(game, position, names, form=PLACE):
    for cell in game.board.named(names):
        position, _ = game.play(position, Action(form, (cell,)))
    return game.end_turn(position)


@pytest.mark.parametrize(("page", "game_id"), [("gem.htm", "gem"), ("y.htm", "y")])
def test_a_pictured_position_is_still_open(shared, page, game_id):
    game = find_game(game_id)()
    empty, example = pictures(shared, page, game)
    assert not any(empty.values()) and example["x"] and example["o"]
    for side, symbol in enumerate("xo"):
        assert outcome_with(game, side, bits(example[symbol])) is None


def test_bipod_pictures(shared):
    game = find_game("bipod")()
    start = game.start()
    states = [
        start.state._replace(stones=tuple(bits(picture[symbol]) for symbol in "xAoq"))
        for picture in pictures(shared, "bipod.htm", game)
    ]
    assert states[0] == start.state
    last = start._replace(state=states[2]._replace(memory=(False,)))
    # Blocker is said to have won, but has yet to close the gaps.
    assert game.rules.judge(last, last) is None
    wall = bits(game.board.named("m2 q2 t1 w6"))
    black, *others = last.state.stones
    closed = last._replace(state=last.state._replace(stones=(black | wall, *others)))
    assert game.rules.judge(closed, closed).reason == "the white path is cut off"


def test_quintun_picture(shared):
    game = find_game("quintun")()
    _, final = pictures(shared, "quintun.htm", game)
    start = game.start()
    neutrals = tuple(bits(final[letter]) for letter in "ABCDE")
    assert sorted(block.bit_count() for block in neutrals) == [0, 1, 1, 1, 3]

    def outcome(more_black):
        stones = bits((*final["x"], *game.board.named(more_black))), bits(final["o"])
        position = start._replace(state=start.state._replace(stones=stones + neutrals))
        return game.rules.judge(position, position)

    assert outcome("") is None
    assert outcome("g3 h2 m3 o3 q3 i5 h6 e7 d8").winner == 0


def test_the_lisbon_match_is_legal_and_ends_as_its_commentary_says():
    game = find_game("lisbon")()
    position = game.start()
    turns = LISBON.split("/")
    for names in turns:
        position = place(game, position, names)
        assert position.outcome is None
    unused = [game.schedule.size(n) - len(names.split()) for n, names in enumerate(turns, 1)]
    assert unused == [0] * 9 + [1] + [0] * 8
    for names in ("t1 j15", "n3", "pass", "w2", "pass", "k2"):
        if names == "pass":
            position = game.end_turn(game.play(position, Action("pass"))[0])
        else:
            position = place(game, position, names)
    assert position.outcome[:2] == (1, "a chain joins three edge cells round the centre")
