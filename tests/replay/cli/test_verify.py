import os
import subprocess
import sys
from pathlib import Path

import pytest

INPUTS = Path(__file__).parents[2] / "fixtures/inputs"
GOOD = sorted(p for p in INPUTS.iterdir() if not p.name.startswith(("bad-", "README")))
PLAIN = (INPUTS / "plain.txt").read_text("utf-8")


def only_match(run, *arguments, stdin=None):
    (match,) = run("verify", *arguments, "--json", stdin=stdin).json["matches"]
    return match


def standing(match):
    return [(f["kind"], f["turn"], f["token"]) for f in match["findings"] if f["follows"] is None]


@pytest.mark.parametrize("path", GOOD, ids=lambda path: path.name)
def test_one_match_in_many_forms(run, path):
    match = only_match(run, path)
    facts = [match[key] for key in ("game", "turns", "verdict", "winner", "players")]
    assert facts == ["toils", 10, "verified", "second", ["Bill", "João"]]


@pytest.mark.parametrize(
    ("name", "finding", "says"),
    [
        ("bad-garbled-move", ("syntax", 5, "d%5"), "cannot read d%5"),
        ("bad-occupied-cell", ("illegal-move", 7, "c2"), "c2 is already occupied"),
        ("bad-legal-typo", ("diagram", 9, "h8"), "o at h7"),
        ("bad-row-missing", ("syntax", 5, "d6"), "row 3 is missing"),
    ],
)
def test_one_slip_is_one_finding(run, name, finding, says):
    match = only_match(run, INPUTS / f"{name}.txt")
    assert (match["verdict"], standing(match)) == ("faulty", [finding])
    result = run("verify", INPUTS / f"{name}.txt")
    assert result.exit_code == 1
    assert says in result.stdout


def test_a_finding_reads_like_a_compilers(run):
    lines = run("verify", INPUTS / "bad-occupied-cell.txt").stdout.splitlines()
    assert lines[1].endswith(
        ".txt:8:9: Toils, turn 7 (Bill): c2 is already occupied [illegal-move]"
    )
    assert lines[2][lines[3].index("^^") :].startswith("c2")


@pytest.mark.parametrize("content", [None, b"", b" \n", bytes(range(256)) * 4, b"Dear Bill,\n"])
def test_an_unusable_file_gets_one_line(run, tmp_path, content):
    path = tmp_path / "match.txt"
    if content is not None:
        path.write_bytes(content)
    result = run("verify", path)
    assert (result.exit_code, result.stdout) == (2, "")
    assert len(result.stderr.splitlines()) == 1
    assert "match.txt" in result.stderr


def test_a_bad_source_does_not_stop_the_others(run, tmp_path):
    result = run("verify", tmp_path / "absent", INPUTS / "plain.txt")
    assert result.exit_code == 2
    assert "verified" in result.stdout


def test_the_archive_passes_only_with_its_errata(run):
    assert run("verify").exit_code == 0
    assert run("verify", "loopy-2", "--as-printed").exit_code == 1


def test_an_unknown_game_is_not_forced_into_known_rules(run):
    text = PLAIN.replace("Toils", "Snarls")
    match = only_match(run, "-", stdin=text)
    assert (match["game"], match["verdict"], match["title"]) == (None, "unchecked", "Snarls")
    assert only_match(run, "-", "--game", "toils", stdin=text)["verdict"] == "verified"


def test_without_a_diagram_a_resigned_match_is_only_legal(run):
    assert only_match(run, "-", stdin=PLAIN[: PLAIN.index("  a b c")])["verdict"] == "legal"


def test_a_claimed_win_must_be_on_the_board(run):
    text = PLAIN.replace("h4 c4\n6.   resign", "h4 c4 & wins")
    assert standing(only_match(run, "-", stdin=text)) == [("result", None, "& wins")]


def test_a_move_in_the_wrong_column_is_not_quietly_moved_back(run):
    text = PLAIN.replace("b4 d5 g5 g3     d8", "b4 d5 g5        g3 d8")
    assert only_match(run, "-", stdin=text)["verdict"] == "faulty"


def test_the_boards_size_is_found_and_reported(run):
    text = "Toils\n\n1. .. .. j9 a1   j10 c1 i7 e1\n2. h9 c3 e3 g3   j2 j4 j6 a10\n3. resign\n"
    match = only_match(run, "-", stdin=text)
    assert (match["verdict"], match["options"]["size"]) == ("legal", 10)
    assert match["remarks"] == ["the record does not state size; 10 fits"]
    assert only_match(run, "-", "--option", "size=8", stdin=text)["verdict"] != "legal"


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        (["verify", "lopy-1"], "did you mean the bundled match loopy-1"),
        (["verfy"], "Did you mean verify?"),
        (["verify", "--game", "lopy"], "did you mean loopy"),
        (["verify", "loopy-1", "--option", "side=99"], "it takes 2 to 26"),
        (["verify", "loopy-1", "--option", "sied=9"], "there is no option sied"),
        (["verify", "loopy-1", "--option", "turns=x"], "is not a turn sequence"),
        (["verify", "--match", "15"], "choose 1 to 14"),
        (["show", "loopy-1", "--turn", "11"], "choose 0 (the start) to 10"),
        (["show", INPUTS], "pick one with --match"),
    ],
)
def test_a_wrong_call_says_what_would_work(run, arguments, says):
    result = run(*arguments)
    assert result.exit_code == 2
    assert says in result.stderr


def test_show_prints_the_position_in_the_matchs_own_symbols(run):
    lines = run("show", "toils-1", "--turn", "1").stdout.splitlines()
    assert ". . o . . . . .   6" in lines
    assert ". . . . . . o .   2" in lines


def test_games_shows_rulings_with_their_evidence(run):
    assert "Evidence: Play goes on past a triangle" in " ".join(
        run("games", "loopy").stdout.split()
    )
    games = {game["id"]: game for game in run("games", "--json").json["games"]}
    assert games["loopy"]["playable"] is True


def test_output_does_not_depend_on_the_locale():
    environment = {**os.environ, "LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    command = [sys.executable, "-m", "replay", "verify", "toils-1"]
    output = subprocess.run(command, env=environment, capture_output=True, check=True).stdout
    assert "João" in output.decode("utf-8")
    assert b"\x1b" not in output


def test_a_closed_pipe_is_not_an_error():
    reader, writer = os.pipe()
    os.close(reader)
    command = [sys.executable, "-m", "replay", "verify"]
    result = subprocess.run(command, stdout=writer, stderr=subprocess.PIPE, check=False)
    os.close(writer)
    assert (result.returncode, result.stderr) == (141, b"")


def test_an_endless_record_is_refused_before_it_is_parsed(run):
    result = run("verify", "-", stdin='[Game "loopy"]\n' + "{" * 2_000_000)
    assert result.exit_code == 2
    assert "past the limit" in result.stderr
