"""What a first-time user is likely to type, and what must come of it."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

import notation

ROOT = Path(__file__).parents[3]
INPUTS = ROOT / "tests/fixtures/inputs"
UNKNOWN = (INPUTS / "plain.txt").read_text("utf-8").replace("Toils", "Snarls")


def rules_file(folder, name):
    path = folder / f"{name}.yaml"
    path.write_text(f"name: {name}\nboard: square\nsize: 7\ngoal: row\nlength: 4\n")
    return path


def test_the_path_in_a_bundled_finding_is_a_source(run):
    def verdicts(*sources):
        return {m["id"]: m["verdict"] for m in run("verify", *sources, "--json").json["matches"]}

    assert verdicts(ROOT / "archive/matches/loopy-2.yaml") == {"loopy-2": "corrected"}
    assert verdicts(ROOT / "archive/matches") == verdicts()


def test_an_edited_copy_of_a_bundled_file_is_checked(run, tmp_path):
    path = tmp_path / "mine.yaml"
    text = (ROOT / "archive/matches/loopy-1.yaml").read_text("utf-8")
    path.write_text(text.replace("s11 u11", "s11 s11"), "utf-8")
    result = run("verify", path)
    assert result.exit_code == 1
    assert f"{path}:11:20: Loopy, turn 1 (Bill): s11 is already occupied" in result.stdout


@pytest.mark.parametrize("head", ["", "tags: 3", "- a", "order: 1\ntags: [a]", "a: [b"])
def test_other_yaml_is_read_as_text(run, tmp_path, head):
    path = tmp_path / "other.yaml"
    path.write_text(f"{head}\nprinted: |2\n\n{(INPUTS / 'plain.txt').read_text('utf-8')}", "utf-8")
    assert [m["id"] for m in run("verify", path, "--json").json["matches"]] == ["toils-1"]


def test_among_several_files_each_match_says_where_it_stands(run):
    plain = INPUTS / "plain.txt"
    assert f"at {plain}:3" in run("verify", INPUTS).stdout
    assert f"at {plain}:3" in run("verify", plain, INPUTS / "tabs.txt").stdout
    assert str(plain) not in run("verify", plain).stdout


def test_an_option_that_the_game_lacks_is_not_dropped_in_silence(run):
    assert "Toils has no option side" in run("verify", "toils-1", "--option", "side=5").stdout
    assert "has no option" not in run("verify", "toils-1", "--option", "size=8").stdout


@pytest.mark.parametrize(
    ("arguments", "stdin", "says"),
    [
        (["verify", "Toils"], None, "did you mean the bundled match toils-1 or toils-2?"),
        (["verify", "-"], "Dear Bill,\n", "no match found in <stdin>"),
        (["verify", "--match", "lopy-1"], None, "no match lopy-1; did you mean loopy-1"),
        (["repair", "loopy-2", "-o", "-"], None, "-o takes a file"),
        (["moves", "-"], UNKNOWN, "cannot be replayed: no game called Snarls is known"),
    ],
)
def test_a_wrong_call_is_explained(run, arguments, stdin, says):
    result = run(*arguments, stdin=stdin)
    assert result.exit_code == 2
    assert says in result.stderr


def test_repair_does_not_call_an_unchecked_match_sound(run, tmp_path):
    result = run("repair", "-", "-o", tmp_path / "errata.yaml", stdin=UNKNOWN)
    assert "unchecked, so no repair was tried" in result.stdout
    assert "nothing new to add" in result.stderr


def test_a_mistyped_variant_is_suggested(run, tmp_path):
    result = run("sample", "quik-four", "--rules", rules_file(tmp_path, "Quick Four"))
    assert "did you mean quick-four?" in result.stderr


def test_a_variant_is_declared_once(run, tmp_path):
    path = rules_file(tmp_path, "Loopy")
    games = run("games", "--rules", path, "--json").json["games"]
    assert [game["family"] for game in games if game["id"] == "loopy"] == ["declared"]
    assert "already declares loopy" in run("games", "--rules", path, "--rules", path).stderr


def test_a_bare_cell_in_a_record_points_to_the_notation(run):
    result = run("verify", "-", stdin='[Game "loopy"]\n1. s11 u11\n')
    assert "no such kind of action; one looks like @CELL" in result.stdout


def test_an_empty_action_is_named():
    with pytest.raises(notation.NotationError, match="an empty text"):
        notation.parse_action("")


def in_a_shell(line):
    command = f'"{sys.executable}" -m replay {line}'
    return subprocess.run(command, shell=True, capture_output=True, text=True, check=False)


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs Linux's /dev/full")
@pytest.mark.parametrize(
    ("line", "says"),
    [
        ("verify - <&-", "<stdin>: it is closed"),
        ("verify loopy-1 >&-", "standard output is closed"),
        ("--help >/dev/full", "No space left on device"),
    ],
)
def test_a_stream_that_cannot_be_used_gets_one_line(line, says):
    result = in_a_shell(line)
    assert (result.returncode, result.stderr) == (2, f"replay: {says}\n")


@pytest.mark.skipif(os.name != "posix", reason="needs a POSIX shell")
def test_results_do_not_need_standard_error():
    result = in_a_shell("verify loopy-1 2>&-")
    assert result.returncode == 0
    assert "verified" in result.stdout
