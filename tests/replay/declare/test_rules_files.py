"""Rules files of format 2, and the other ways to bring a game."""

import json
import subprocess
import sys

import pytest
import yaml
from jsonschema import Draft202012Validator

from notation.errors import InputError
from replay.declare.files import declared_in
from replay.games import all_games

AMAZONS = """\
name: My Amazons
board: square
size: 10
setup: {first: a4 d1 g1 j4, second: a7 d10 g10 j7}
moves:
  - slide: {directions: all}
    then: {shoot: {directions: all, leaves: block}}
end:
  - {when: stuck, mover: loses}
notation: "{from}-{to}/{target}"
"""
MATCH = "MY AMAZONS\n==========\n\n1. d1-d7/g7  j7-h5/h4\n2. a4-c4/c8  a7-b6/b2\n3. g1-g3/e3\n"
PYTHON = """\
from pathlib import Path
from replay.kit import About, compose, part
Path(__file__).with_suffix(".ran").touch()
GAME = compose(About("Trio", "rows"), size=3, end=[part("row", length=3), part("full")])
"""


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_amazons_has_its_known_number_of_openings():
    game = declared_in(AMAZONS, "a.yaml")()
    assert len(list(game.actions(game.start()))) == 2176


@pytest.mark.parametrize(
    ("old", "new", "line", "said"),
    [
        ("size: 10", "size: ten", 3, "size cannot be ten; it takes a whole number"),
        ("- slide:", "- glide:", 6, "no key glide (did you mean slide?)"),
        ("slide: {directions", "slide: {direction", 6, "did you mean directions?"),
        ("all, leaves", "upwards, leaves", 7, "there is no direction upwards"),
        ("leaves: block", "leaves: rock", 7, "there is no piece rock"),
        ("j4", "j44", 4, "j44 is not a cell of this board"),
        ("when: stuck", "when: stack", 9, "when cannot be stack; it takes row, connect"),
        ("mover: loses", "mover: lose", 9, "it takes wins or loses"),
        ("when: stuck, mover: loses", "when: row", 9, "length is missing"),
        ("{target}", "{arrow}", 10, "there is no slot {arrow}"),
        ("{target}", "[{target}", 10, "brackets must pair up"),
        ("board: square", "turns: 1**", 2, "is not a turn sequence"),
        ("board: square", "effects: cascade", 2, "cascade needs a board of hexagons"),
        ("board: square", "end2: x", 2, "there is no key end2"),
        ("board: square", "turn: slide hop", 2, "there is no move hop"),
    ],
)
def test_a_mistake_has_its_line_and_what_was_expected(old, new, line, said):
    with pytest.raises(InputError) as refused:
        declared_in(AMAZONS.replace(old, new), "a.yaml")
    assert str(refused.value).startswith(f"a.yaml:{line}: ")
    assert said in str(refused.value)


def test_the_command_tells_each_mistake_on_a_line_of_its_own(run, tmp_path):
    (tmp_path / "a.yaml").write_text(AMAZONS.replace("10\n", "ten\n").replace("loses", "lose"))
    result = run("games", "--rules", "a.yaml")
    assert result.exit_code == 2
    assert [line.split("a.yaml:")[1][0] for line in result.stderr.splitlines()] == ["3", "9"]


def test_the_shipped_schema_accepts_every_declared_game(run):
    validator = Draft202012Validator(json.loads(run("games", "--schema").stdout))
    listed = json.loads(run("games", "--json").stdout)["games"]
    sources = {kind.id: kind.source for kind in all_games() if kind.declaration}
    assert {game["id"] for game in listed if game["declared"]} == sources.keys()
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    assert all(validator.is_valid(yaml.load(text, loader)) for text in sources.values())


def test_a_games_source_can_be_copied_and_changed(run, tmp_path):
    source = run("games", "gonnect", "--source").stdout
    (tmp_path / "mine.yaml").write_text(source.replace("name: Gonnect", "name: Mine"))
    assert '[Game "mine"]' in run("sample", "mine", "--rules", "mine.yaml").stdout


@pytest.mark.parametrize("to", ["agn", "json", "text"])
def test_a_record_opens_without_its_rules_file(run, tmp_path, to):
    (tmp_path / "rules").mkdir()
    (tmp_path / "rules/a.yaml").write_text(AMAZONS)
    (tmp_path / "match.txt").write_text(MATCH)
    run("convert", "match.txt", "--rules", "rules", "--to", to, "-o", "record")
    (match,) = json.loads(run("verify", "record", "--json").stdout)["matches"]
    assert (match["game"], match["verdict"], match["turns"]) == ("my-amazons", "legal", 5)


def test_python_runs_only_when_it_is_named(run, tmp_path):
    (tmp_path / "trio.py").write_text(PYTHON)
    (tmp_path / "a.yaml").write_text(AMAZONS)
    (tmp_path / "trio.agn").write_text(run("sample", "trio", "--rules", "trio.py").stdout)
    assert "verified" in run("verify", "trio.agn", "--rules", "trio.py").stdout
    (tmp_path / "trio.ran").unlink()
    assert "its rules are in trio.py" in run("verify", "trio.agn", "--rules", ".").stdout
    assert not (tmp_path / "trio.ran").exists()


def test_an_error_in_python_has_its_line(run, tmp_path):
    (tmp_path / "bad.py").write_text("import replay\nGAME = nothing\n")
    result = run("games", "--rules", "bad.py")
    assert (result.exit_code, "bad.py:2: NameError" in result.stderr) == (2, True)


def test_a_package_offers_a_game_by_an_entry_point(tmp_path):
    (tmp_path / "trio.py").write_text(PYTHON)
    (info := tmp_path / "trio-1.dist-info").mkdir()
    (info / "METADATA").write_text("Name: trio\nVersion: 1\n")
    (info / "entry_points.txt").write_text("[replay.games]\ntrio = trio:GAME\ngone = gone:GAME\n")
    command = [sys.executable, "-c", "import replay.cli as c; c.main()", "sample", "trio"]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    assert '[Game "trio"]' in done.stdout
    assert "the game gone cannot be loaded" in done.stderr
