"""Changing one move of a published match must show, unless the record then means the same."""

import re
from random import Random

import pytest

from replay.verify.archive import bundled_match, match_ids
from replay.verify.editing import edit
from replay.verify.match import verify_transcript
from replay.verify.result import final_findings
from replay.verify.run import replay_script

CELL = re.compile(r"[A-Za-z]\d+")


def findings_of(run):
    return {(f.kind, f.turn, f.cells, f.message) for f in (*run.findings, *final_findings(run))}


@pytest.mark.parametrize("match_id", match_ids())
def test_changing_any_one_move_gives_a_new_finding(match_id):
    clean = verify_transcript(bundled_match(match_id)).run
    game, random = clean.game, Random(match_id)
    known, tried, silent = findings_of(clean), 0, []
    for index, turn in enumerate(clean.script.turns):
        for move in turn.moves:
            cell = random.choice(list(CELL.finditer(move.text)))
            other = random.choice([name for name in game.board.names if name != cell[0]])
            changed = move.text[: cell.start()] + other + move.text[cell.end() :]
            script = edit(clean.script, turn.number, move.text, changed)
            run = replay_script(game, script, clean.players, resume=(clean, index))
            tried += 1
            if not findings_of(run) - known:
                silent.append(run)
    assert tried == clean.script.move_count
    # A change may pass only if it breaks no rule and leaves every pictured position as it was,
    # or brings one closer to its diagram.
    for run in silent:
        for before, after in zip(clean.comparisons, run.comparisons, strict=True):
            assert set(after.differences) <= set(before.differences)
    assert len(silent) <= tried // 20
