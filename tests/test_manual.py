"""The manual's examples run, its links lead somewhere, and every command has an example."""

import doctest
import re
import shlex
import shutil
from pathlib import Path

import click
import pytest

import replay
from replay.cli import cli

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
COMMANDS = cli.list_commands(click.Context(cli))


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("page", ["README.md", "docs/api.md"])
def test_python_examples(page):
    failed, attempted = doctest.testfile(str(ROOT / page), module_relative=False, encoding="utf-8")
    assert attempted and not failed


def test_the_packages_own_example():
    assert doctest.testmod(replay) == (0, 3)


def test_the_readmes_commands(run, fixtures):
    shutil.copy(fixtures / "inputs/page.html", "page.html")
    shutil.copy(fixtures / "inputs/thread.mbox", "mail.mbox")
    text = (ROOT / "README.md").read_text("utf-8")
    commands = re.findall(r"^replay (?!review)(.+)$", text, re.MULTILINE)
    assert len(commands) > 5  # `review` runs until it is stopped, and has tests of its own
    for command in commands:
        expected = 1 if "--as-printed" in command else 0
        assert run(*shlex.split(command, comments=True)).exit_code == expected, command
    for command, shown in re.findall(r"^\$ replay (.+)\n((?:(?!```).*\n)+)", text, re.MULTILINE):
        assert run(*shlex.split(command)).stdout.startswith(shown)


def test_the_tutorial(run):
    shutil.copytree(ROOT / "examples", "examples")
    text = (ROOT / "docs/tutorial.md").read_text("utf-8")
    steps = re.findall(r"^\$ replay (?!review)(.+)\n((?:(?!```|\$).*\n)+)", text, re.MULTILINE)
    assert len(steps) == 6
    for command, shown in steps:
        printed = run(*shlex.split(command)).stdout.replace("\\", "/")
        assert printed.startswith(shown.rstrip()), command
    assert "Made up" not in Path("site/matches/toils-1.html").read_text("utf-8")
    assert Path("book.pdf").stat().st_size


def anchors_in(page):
    headings = re.findall(r"^#+ (.+)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    for name, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / name if name else page
        assert target.exists() and (not anchor or anchor in anchors_in(target)), (name, anchor)


@pytest.mark.parametrize("name", COMMANDS)
def test_each_command_has_an_example_and_is_in_the_manual(run, name):
    assert re.search(rf"Examples?:\n +replay {name}\b", run(name, "--help").stdout)
    assert f"replay {name}" in (ROOT / "docs/commands.md").read_text("utf-8")


def test_the_public_api_is_documented():
    page = (ROOT / "docs/api.md").read_text("utf-8")
    members = [*replay.__all__, *vars(replay.Match), *vars(replay.Position)]
    assert [name for name in members if not name.startswith("_") and name not in page] == []
