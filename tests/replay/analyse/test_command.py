"""`replay analyse`, on matches small enough to be sure of."""

from pathlib import Path

import pytest

from replay.analyse.checker import ProofChecker, UnsoundProof
from replay.analyse.proof import GAME_OVER, Aim, Proof
from replay.declare.files import declared_in
from replay.rules.values import PLACE, Action

RULES = "name: Noughts\nsize: 3\nend: [{when: row, length: 3}, full]\n"
FORK = "1.  a1      b1\n2.  b2      c3\n3.  a3      resigns\n"


@pytest.fixture
def analysed(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("rules.yaml").write_text(RULES)

    def analyse(rows, *more):
        Path("m.txt").write_text(f"NOUGHTS\n=======\n\n    Ann     Ben\n{rows}")
        (match,) = run("analyse", "m.txt", "--rules", "rules.yaml", "--json", *more).json["matches"]
        return match

    return analyse


def test_a_lost_position_and_its_losing_move(analysed):
    match = analysed(FORK)
    assert (match["turn"], match["value"], match["agrees"]) == (5, "first", True)
    assert len(match["line"]) == 2
    assert (match["earliest"]["turn"], match["losing_move"]["played"]) == (2, ["@b1"])


def test_a_resignation_that_was_not_lost(analysed):
    match = analysed("1.  a1      b2\n2.  c3      b1\n3.  b3      resigns\n")
    assert (match["published"], match["value"], match["agrees"]) == ("first", "draw", False)


def test_a_small_budget_proves_nothing(analysed):
    match = analysed(FORK, "--turn", "1", "--budget", "5")
    assert (match["value"], match["agrees"], match["line"]) == (None, None, [])
    assert match["nodes"] <= 5


@pytest.mark.parametrize(
    ("rows", "holds"),
    [(FORK, True), ("1.  a1      b2\n2.  c3      b1\n3.  b3      resigns\n", False)],
)
def test_a_printed_claim(analysed, rows, holds):
    (claim,) = analysed(f"{rows}\nAnn wins next move.\n")["claims"]
    assert claim["holds"] is holds


def test_lines_become_variations_and_the_verdict_stays(run, analysed):
    analysed(FORK)
    run("convert", "m.txt", "--rules", "rules.yaml", "--analyse", "--to", "agn", "-o", "m.agn")
    (match,) = run("verify", "m.agn", "--json").json["matches"]
    assert match["verdict"] == "legal"
    assert {(line["turn"], line["legal"]) for line in match["variations"]} >= {(2, True), (6, True)}


def test_a_bundled_resignation_is_proved(run):
    (match,) = run("analyse", "gale-12-2", "--budget", "3000", "--json").json["matches"]
    assert (match["value"], match["agrees"]) == ("first", True)


def test_the_checker_refuses_a_proof_that_leaves_out_a_defence():
    game = declared_in(RULES, "rules.yaml")()
    a1, b1, c1, a2, b2 = (Action(PLACE, (c,)) for c in game.board.named("a1 b1 c1 a2 b2"))
    position = game.start()
    for action in (a1, a2, b1):
        position = game.end_turn(game.play(position, action)[0])
    with pytest.raises(UnsoundProof, match="a defence has no answer"):
        ProofChecker(game, Aim(0)).check(position, Proof({b2: Proof({c1: GAME_OVER})}))
