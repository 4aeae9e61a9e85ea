"""What differs on Windows and macOS, as far as it can be tried anywhere."""

import errno
import subprocess
import sys

import pytest

from replay.api import parallel
from replay.cli import _is_closed_pipe


@pytest.mark.parametrize(
    "command",
    [
        ("scan", "--json"),
        ("verify", "--all"),
        ("verify", "--csv"),
        ("stats",),
        ("analyse", "--budget", "200"),
    ],
    ids=" ".join,
)
def test_spawned_workers_give_the_same_output(run, fixtures, monkeypatch, command):
    rules = "--rules", fixtures / "games/go.yaml"
    sources = fixtures / "inputs/thread.mbox", fixtures / "inputs/page.html", "gale-12-1", *rules
    alone = run(*command, *sources, "--jobs", 1)
    monkeypatch.setattr(parallel, "SECONDS_ALONE", 0)
    monkeypatch.setattr(parallel, "START_METHOD", "spawn")
    together = run(*command, *sources, "--jobs", 2)
    assert "gale" in alone.stdout.lower()
    assert (together.output, together.exit_code) == (alone.output, alone.exit_code)


def test_an_edition_is_read_by_spawned_workers(run, fixtures, monkeypatch, tmp_path):
    monkeypatch.setattr(parallel, "SECONDS_ALONE", 0)
    monkeypatch.setattr(parallel, "START_METHOD", "spawn")
    made = run("init", tmp_path / "e", fixtures / "inputs/thread.mbox", "--by", "Ann", "--jobs", 2)
    assert made.exit_code == 0
    assert run("verify", tmp_path / "e", "--json").json["matches"]


@pytest.mark.parametrize(("platform", "is_closed"), [("win32", True), ("linux", False)])
def test_an_invalid_argument_is_a_closed_pipe_on_windows(monkeypatch, platform, is_closed):
    monkeypatch.setattr(sys, "platform", platform)
    assert _is_closed_pipe(OSError(errno.EINVAL, "Invalid argument")) == is_closed
    assert not _is_closed_pipe(OSError(errno.EINVAL, "Invalid argument", "a?.txt"))


def test_ctrl_c_during_the_imports_prints_no_traceback(tmp_path):
    (tmp_path / "click.py").write_text("raise KeyboardInterrupt\n")
    command = [sys.executable, "-m", "replay", "verify"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (130, "replay: interrupted\n")
