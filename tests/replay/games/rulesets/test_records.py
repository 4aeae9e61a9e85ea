"""The ten rule sets as .agn records, through the command line."""

import json
from pathlib import Path

import pytest

VECTORS = json.loads((Path(__file__).parents[3] / "fixtures" / "ten-games.json").read_text())
RESULTS = {"P1": ("1-0", "first"), "P2": ("0-1", "second"), "draw": ("1/2-1/2", "draw")}


def each(section):
    cases = [
        pytest.param(game, case, id=f"{game}-{index}")
        for game, vectors in VECTORS.items()
        for index, case in enumerate(vectors[section])
    ]
    return pytest.mark.parametrize(("game", "case"), cases)


def record(game, moves=(), setup=None, result="*", options=""):
    pairs = " ".join(f"{key}={value}" for key, value in (setup or {}).items())
    tags = {"Game": game, "Options": options, "Setup": pairs, "Result": result}
    lines = [f'[{tag} "{value}"]' for tag, value in tags.items() if value]
    return "\n".join([*lines, "", *(f"{n}. {move}" for n, move in enumerate(moves, 1)), ""])


@pytest.fixture
def verify(run):
    return lambda text: run("verify", "-", "--json", stdin=text).json["matches"][0]


@each("games")
def test_a_game_verifies_with_its_result_and_no_other(verify, game, case):
    result, winner = RESULTS[case["winner"]]
    match = verify(record(game, case["moves"], case["setup"], result))
    assert (match["verdict"], match["winner"]) == ("verified", winner)
    assert match["turns"] == len(case["moves"])
    wrong = "0-1" if result == "1-0" else "1-0"
    match = verify(record(game, case["moves"], case["setup"], wrong))
    assert [finding["kind"] for finding in match["findings"]] == ["result"]


@each("illegal")
def test_an_illegal_move_is_found_and_not_listed(run, verify, game, case):
    match = verify(record(game, [*case["moves"], case["move"]], case["setup"]))
    found = [(each["kind"], each["turn"], each["token"]) for each in match["findings"]]
    assert found == [("illegal-move", len(case["moves"]) + 1, case["move"])]
    before = record(game, case["moves"], case["setup"])
    listed = run("moves", "-", "--json", stdin=before).json["moves"]
    assert case["legal_instead"] in listed and case["move"] not in listed


@each("perft")
def test_moves_lists_each_ply_once(run, game, case):
    text = record(game, case["moves"], case["setup"])
    listed = run("moves", "-", "--json", stdin=text).json["moves"]
    assert len(listed) == len(set(listed)) == case["counts"][0]


@pytest.mark.parametrize(
    ("game", "moves"),
    [("lumberjack", ["@a1", "@d4,c3"]), ("islets", ["b2-a1"]), ("ladder", ["@ba3"])],
)
def test_a_pair_may_be_written_either_way_round(verify, game, moves):
    assert verify(record(game, moves))["verdict"] == "legal"


@pytest.mark.parametrize(
    ("game", "options", "setup", "reason"),
    [
        ("shooter", "", {"movers": "a1,c3,e2,g5"}, "a1 and c3 share a diagonal"),
        ("shooter", "", {"movers": "a1,a3,e2,g5"}, "a1 and a3 share a row or column"),
        ("shooter", "", {"movers": "a1,c2"}, "must be 4, not 2"),
        ("shooter", "", {}, "needs the set-up movers"),
        ("shooter", "target=4", {"movers": "a1,c2,e3,g4"}, "below the number of Movers"),
        ("falling-neutrals", "pawns=1", {"P1": "a1"}, "needs the set-up P2"),
        ("falling-neutrals", "pawns=1", {"P1": "a1", "P2": "a1"}, "another pawn's square"),
        ("falling-neutrals", "pawns=1", {"P1": "a1", "P2": "a7"}, "top two rows"),
        ("falling-neutrals", "pawns=2", {"P1": "a1,a2", "P2": "b1,b2"}, "surrounded (a1)"),
        ("floe", "side=2", {"P1": "a1,a2,b2"}, "b2 is the hole"),
        ("floe", "", {"P1": "a1"}, "must be 18, not 1"),
        ("spiders", "", {"first": "P3"}, "P1 or P2"),
        ("ladder", "goal=9", {}, "8 pieces"),
        ("ladder", "bridges=15", {}, "14 that fit"),
    ],
)
def test_a_forbidden_set_up_is_refused_with_the_reason(verify, game, options, setup, reason):
    match = verify(record(game, ["pass"], setup, options=options))
    assert match["verdict"] == "faulty"
    assert reason in match["findings"][0]["message"]


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("ladder", "lanes=5 rows=11 bridges=8 goal=7"),
        ("floe", "side=5"),
        ("shooter", "movers=7 target=5 tokens=6"),
        ("shooter", "movers=2 target=1 tokens=0"),
        ("falling-neutrals", "size=6 pawns=2 pool=0"),
        ("spiders", "size=4 reserve_first=2 reserve_second=3"),
        ("islets", "dots=4 komi=0"),
        ("three-lines", "dots=2"),
        ("lumberjack", "size=3"),
        ("neutral-tops", "size=3"),
    ],
)
def test_variants_play_to_a_verified_end(run, verify, game, options):
    flags = [word for option in options.split() for word in ("--option", option)]
    assert verify(run("sample", game, *flags).stdout)["verdict"] == "verified"


@pytest.mark.parametrize("form", ["agn", "json", "text"])
@pytest.mark.parametrize("game", VECTORS)
def test_a_converted_game_reads_back(run, verify, game, form):
    case = VECTORS[game]["games"][0]
    text = record(game, case["moves"], case["setup"], RESULTS[case["winner"]][0])
    match = verify(run("convert", "-", "--to", form, stdin=text).stdout)
    assert (match["verdict"], match["turns"]) == ("verified", len(case["moves"]))
