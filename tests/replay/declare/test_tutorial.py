"""The examples of docs/adding-a-game.md do what it says."""

import re
import shlex
from pathlib import Path
from random import Random

import pytest

from replay.declare.files import declared_in
from replay.rules.sampling import random_turns

PAGE = (Path(__file__).parents[3] / "docs/adding-a-game.md").read_text("utf-8")
BLOCKS = re.findall(r"```(\w+)\n(.*?)```", PAGE, re.DOTALL)
GAMES = [text for kind, text in BLOCKS if kind == "yaml" and text.startswith("name:")]


def test_the_commands_run_as_shown(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, kind in (("match.txt", "text"), ("stampede.yaml", "yaml"), ("game.py", "python")):
        Path(name).write_text(next(text for each, text in BLOCKS if each == kind))
    session = "".join(text for kind, text in BLOCKS if kind == "console")
    for step in session.split("$ replay ")[1:]:
        command, _, shown = step.partition("\n")
        result = run(*shlex.split(command))
        assert result.exit_code == 0, result.output
        assert " ".join(shown.split()) in " ".join(result.stdout.split())
    assert "<svg" in Path("match.svg").read_text()


@pytest.mark.parametrize("text", GAMES, ids=lambda text: text.splitlines()[0])
def test_each_game_can_be_played_to_its_end(text):
    *_, (_, last) = random_turns(declared_in(text, "example.yaml")(), Random(1))
    assert last.outcome is not None
