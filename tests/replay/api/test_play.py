import pytest

import replay


@pytest.mark.parametrize(
    "match_id", ["loopy-1", "toils-2", "slime-mould-1", "tartan-1", "gale-12-1"]
)
def test_playing_a_matchs_own_actions_reaches_its_positions(match_id):
    (match,) = replay.read(match_id)
    position = match.positions[0]
    for real in match.positions[1:]:
        position = position.play(*real.played, end_turn=True)
        assert (position.turn, position.played, str(position)) == (
            real.turn,
            real.played,
            str(real),
        )
    assert position.winner == match.positions[-1].winner


def test_a_turn_stays_open_until_it_is_full():
    start = replay.read("loopy-1")[0].positions[1]
    half = start.play("@k1 m1")
    assert (half.turn, half.to_move, half.played) == (2, "second", ("@k1", "@m1"))
    assert "@k1" in start.legal_moves() and "@k1" not in half.legal_moves()
    whole = half.play("@o1", "@q1")
    assert (whole.turn, whole.to_move) == (2, "first")
    assert "variation from turn 2" in whole.svg() and start.cells["second"] == []


@pytest.mark.parametrize(
    ("action", "why"), [("@u11", "occupied"), ("@z99", "not a cell"), ("#", "#"), ("@k1", "stop")]
)
def test_an_illegal_action_names_its_rule(action, why):
    with pytest.raises(replay.InputError, match=why):
        replay.read("loopy-1")[0].positions[1].play(action, end_turn=True)
