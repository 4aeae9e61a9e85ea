"""Every guard of every game refuses something, so none can go without a test failing."""

from functools import cache

import pytest

from tests.refusals.guards import all_guards
from tests.refusals.witnesses import FOLDER, games, hear, read_witnesses

PLAYABLE = list(games())
ADVICE = "see `Refusals` in docs/adding-a-game.md; `python -m tests.refusals {}` updates witnesses"


@cache
def heard(game_id):
    return [(witness, hear(game_id, witness)) for witness in read_witnesses(game_id)]


@pytest.mark.parametrize("game_id", PLAYABLE)
def test_each_witness_is_refused_for_its_own_reason(game_id):
    assert heard(game_id), ADVICE.format(game_id)
    for witness, refusal in heard(game_id):
        assert (refusal and refusal.because) == witness.because, (witness, ADVICE.format(game_id))


def test_every_guard_has_a_witness():
    refusals = [refusal for game_id in PLAYABLE for _, refusal in heard(game_id) if refusal]
    unseen = all_guards() - {guard for refusal in refusals for guard in refusal.guards}
    assert not unseen, "\n".join([ADVICE.format("GAME"), *map(str, sorted(unseen))])


def test_every_file_of_witnesses_belongs_to_a_game():
    assert sorted(path.stem for path in FOLDER.iterdir()) == sorted(PLAYABLE)
