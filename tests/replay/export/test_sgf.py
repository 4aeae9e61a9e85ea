import pytest
from sgfmill import sgf, sgf_grammar

from notation.reading import read_text
from notation.record.agn import write_agn
from replay.api.reports import reports
from replay.export.formats import convert, export
from replay.export.samples import sample_record
from replay.games import find_game
from replay.verify.archive import bundled_match, match_ids
from replay.verify.match import Settings


def report_of(text):
    (report,) = reports(read_text(text, "record"), Settings())
    return report


def nodes_of(report):
    return sgf_grammar.parse_sgf_game(export(report, "sgf").encode()).sequence


@pytest.mark.parametrize("match_id", match_ids())
def test_positions_open_in_sgfmill_and_end_with_the_right_stones(match_id):
    (report,) = reports([bundled_match(match_id)], Settings())
    game = sgf.Sgf_game.from_bytes(export(report, "sgf").encode())
    stones = {}
    for node in game.get_main_sequence():
        assert node.get_move() == (None, None)
        black, white, empty = node.get_setup_stones()
        assert not (black & white or empty - stones.keys())
        stones = {point: colour for point, colour in stones.items() if point not in empty}
        stones |= dict.fromkeys(black, "b") | dict.fromkeys(white, "w")
    final = report.as_json()["final"]
    for seat, name in zip(("first", "second"), report.players, strict=True):
        colour = "b" if game.get_player_name("b") == name else "w"
        assert list(stones.values()).count(colour) == len(final[seat])
        assert (game.get_winner() == colour) == (report.result.winner == seat)
    assert len(game.get_main_sequence()) == len(report.run.history) + 1


def test_text_is_escaped():
    report = report_of('[Game "toils"] [First "a]b\\\\"] [Date "2011.03.??"]\n1. @c6 {棋 ] :}')
    game = sgf.Sgf_game.from_bytes(export(report, "sgf").encode())
    assert game.get_player_name("b") == "a]b\\"
    assert game.get_root().get("DT") == "2011-03"
    assert game.get_last_node().get("C").startswith("1. @c6\n棋 ] :\n")


@pytest.mark.parametrize(
    ("match_id", "approximated"),
    [
        ("toils-1", set()),
        ("gale-12-1", {"links", "neutral pieces"}),
        ("sow-and-reap-1", {"hexagonal cells", "piles"}),
    ],
)
def test_what_sgf_cannot_carry_is_named(match_id, approximated):
    found = reports([bundled_match(match_id)], Settings())
    assert convert(found, "sgf").approximated == approximated


def joins_its_edges(points, colour, size):
    """By SGF's own geometry: Black joins the first row to the last, and White the columns."""
    cells = {(ord(point[0]) - ord("a"), int(point[1:]) - 1) for point in points}
    axis = 1 if colour == "B" else 0
    reached, frontier = set(), {cell for cell in cells if cell[axis] == 0}
    while frontier:
        reached |= frontier
        steps = ((1, 0), (-1, 0), (0, 1), (0, -1), (1, -1), (-1, 1))
        frontier = {(x + a, y + b) for x, y in frontier for a, b in steps} & cells - reached
    return any(cell[axis] == size - 1 for cell in reached)


@pytest.mark.parametrize("opener", ["north-south", "east-west"])
@pytest.mark.parametrize("lean", ["left", "right"])
@pytest.mark.parametrize("columns", ["doubled", "slanted"])
def test_hex_is_true_sgf_however_the_match_was_laid_out(columns, lean, opener):
    options = {"size": 11, "columns": columns, "lean": lean, "opener": opener}
    root, *moves = nodes_of(report_of(write_agn(sample_record(find_game("hex"), 1, 1, options))))
    assert (root["GM"], root["SZ"]) == ([b"11"], [b"11"])
    winner = root["RE"][0].decode()[0]
    points = [node[winner][0].decode() for node in moves if winner in node]
    assert joins_its_edges(points, winner, 11)
    assert not joins_its_edges(points[:-1], winner, 11)


def test_a_swap_in_hex():
    tags = '[Game "hex"] [First "Ann"] [Second "Bo"] [Result "1-0"] [Termination "resignation"]'
    root, *moves = nodes_of(report_of(f"{tags}\n1. @p6 2. swap 3. @E11"))
    assert moves == [{"B": [b"f6"]}, {"W": [b"swap-sides"]}, {"W": [b"k11"]}]
    assert (root["PB"], root["PW"], root["RE"]) == ([b"Bo"], [b"Ann"], [b"W+R"])
