import pytest

from replay.games import all_games
from replay.verify.match import verify_transcript
from tests.finding import matches_at
from tests.generated import FILES, ROOT, SAMPLES


@pytest.mark.parametrize("name", FILES)
def test_each_generated_file_is_current(name):
    assert (ROOT / name).read_text("utf-8") == FILES[name](), "run `make generated`"


@pytest.mark.parametrize("game_id", [k.id for k in all_games() if not k.about.unplayable])
def test_each_games_stored_sample_still_reaches_its_diagram_and_result(game_id):
    (transcript,) = matches_at(SAMPLES / f"{game_id}.txt")
    report = verify_transcript(transcript)
    assert (report.game_id, report.findings) == (game_id, ())
    assert [compared.differences for compared in report.run.comparisons] == [()]
    assert (report.run.position.outcome is None) == (report.result.winner is None)
