import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from notation.errors import InputError
from replay.edition import cache, harvest, ledger, renderings
from tests.correspondence import table

DECISIONS = Path("e/decisions/gomoku-1.yaml")
WRITER = """
import sys
from pathlib import Path
from replay.edition.ledger import Ledger
for n in range(int(sys.argv[2])):
    Ledger(Path("e")).change(
        "decisions/gomoku-1.yaml", "", lambda text: f"{text}- note: {sys.argv[1]} {n}\\n"
    )
    print(flush=True)
"""


def notes(desk):
    return [decision["value"] for decision in desk.matches()["gomoku-1"]["decisions"]]


@pytest.mark.parametrize(
    ("encoding", "end"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n")]
)
def test_his_comments_and_entries_outlast_writes_and_undo(desk, run, encoding, end):
    own = "# São Paulo\n  - date: 2011-03-07  # from the envelope\n# the end"
    DECISIONS.parent.mkdir()
    DECISIONS.write_text(own, encoding, newline=end)
    manifest = Path("e/edition.yaml")
    listed = manifest.read_text().replace("slips.txt", "slips.txt  # from the attic")
    manifest.write_text(listed, encoding, newline=end)
    desk.decide("1", "--accept")
    run("init", "e", "loopy-1")
    assert DECISIONS.read_text("utf-8").startswith(own)
    assert "slips.txt  # from the attic" in manifest.read_text("utf-8")
    assert desk.matches()["gomoku-1"]["date"] == "2011.03.07"
    desk.decide("--undo")
    desk.decide("--undo")
    assert (DECISIONS.read_text("utf-8"), manifest.read_text("utf-8")) == (own, listed)


def test_undo_keeps_what_he_has_since_written(desk, run):
    desk.decide("1", "--note", "one")
    desk.decide("1", "--note", "two")
    DECISIONS.write_text(f"# above\n{DECISIONS.read_text()}- note: three\n")
    assert "note: two" in desk.decide("gomoku-1", "--undo").stdout
    assert notes(desk) == ["one", "three"]
    DECISIONS.write_text(DECISIONS.read_text().replace("one", "uno"))
    assert "edited by hand" in run("decide", "e", "--undo").stderr
    assert notes(desk) == ["uno", "three"]


def test_writers_at_once_lose_nothing_and_a_killed_one_blocks_nobody(desk):
    def writer(name, count):
        return subprocess.Popen(
            [sys.executable, "-c", WRITER, name, str(count)], stdout=subprocess.PIPE
        )

    with writer("x", 9999) as doomed, writer("a", 15) as a, writer("b", 15) as b:
        doomed.stdout.readline()
        doomed.kill()
        assert (a.wait(60), b.wait(60)) == (0, 0)
    assert {f"{name} {n}" for name in "ab" for n in range(15)} | {"x 0"} <= set(notes(desk))


def test_a_change_that_was_cut_short_is_not_undone(desk, monkeypatch):
    desk.decide("1", "--note", "kept")
    desk.decide("1", "--note", "undone")
    write = ledger.write_file

    def failing(path, text):
        if path.suffix == ".yaml":
            raise InputError("the disk is full")
        write(path, text)

    with monkeypatch.context() as patch, pytest.raises(AssertionError, match="disk is full"):
        patch.setattr(ledger, "write_file", failing)
        desk.decide("1", "--note", "lost")
    desk.decide("--undo")
    assert notes(desk) == ["kept"]


@pytest.fixture
def work(monkeypatch):
    """The names of the files that are read, and `replay` for each match that is replayed."""
    done, read, render = [], harvest.read_task, renderings._all_of
    monkeypatch.setattr(
        harvest, "read_task", lambda p, t: done.append(Path(t.path).name) or read(p, t)
    )
    monkeypatch.setattr(renderings, "_all_of", lambda *a: done.append("replay") or render(*a))
    return done


def test_only_what_has_changed_is_read_or_replayed(desk, run, work):
    Path("more.txt").write_text(table("a1 b2 c3 d4 e6 f7"))
    run("init", "e", "more.txt")
    desk.source.touch()
    for words in (
        ["verify"],
        ["scan"],
        ["verify", "--json"],
        ["scan", "--json"],
        ["scan", "--csv"],
    ):
        assert "gomoku-2" in run(*words, "e").stdout
    assert work == ["more.txt", "replay"]
    work.clear()
    status = desk.source.stat()
    desk.source.write_text(desk.source.read_text().replace("z4", "d4"))
    os.utime(desk.source, ns=(status.st_atime_ns, status.st_mtime_ns))
    assert desk.matches()["gomoku-1"]["printed"][1] == ["d4"]
    assert work == ["slips.txt", "replay"]


def test_the_cache_is_disposable_and_is_not_trusted_elsewhere(desk, run, work, monkeypatch):
    before = desk.matches()
    (file,) = Path("e/.cache").iterdir()
    for spoilt in (b"junk" * 999, file.read_bytes()[:5000]):
        file.write_bytes(spoilt)
        assert desk.matches() == before
    shutil.rmtree("e/.cache")
    assert desk.matches() == before
    work.clear()
    shutil.copytree("e", "theirs")
    run("verify", "theirs")
    monkeypatch.setattr(cache, "tool_stamp", lambda: "a later version")
    assert desk.matches() == before
    assert work == ["slips.txt", "replay"] * 2


def test_an_edition_gives_what_its_sources_give(run, fixtures, tmp_path):
    sources = [fixtures / name for name in ("inputs", "stored", "edition/private.mbox")]
    run("init", tmp_path / "e", *sources, "--jobs", "1")
    plain, edited = (
        run("scan", *s, "--json", "--jobs", "1").json for s in (sources, [tmp_path / "e"])
    )
    assert len(plain["matches"]) > 20
    for listing in (plain, edited):
        for match in listing["matches"]:
            del match["id"]
            match.pop("decisions", None)
    assert edited == plain


def test_somebody_elses_edition_runs_no_code_and_writes_nowhere_else(desk, run, tmp_path):
    Path("elsewhere").mkdir()
    Path("e/decisions").symlink_to(tmp_path / "elsewhere")
    assert "leads out of the edition" in run("decide", "e", "1", "--read").stderr
    assert not list(Path("elsewhere").iterdir())
    Path("e/decisions").unlink()
    Path("e/game.py").write_text("open('ran', 'w')")
    manifest = Path("e/edition.yaml")
    manifest.write_text(manifest.read_text().replace("- rules", "- game.py"))
    assert "only when --rules names them" in run("verify", "e").stderr
    assert not Path("ran").exists()


@pytest.mark.parametrize(
    ("file", "text", "says"),
    [
        ("edition.yaml", "format: 2\n", "format 2 is not the one"),
        ("edition.yaml", "format: 1\nsorces: []\n", "unknown key sorces"),
        ("edition.yaml", "format: 1\npeople: {Ann: [A], Al: [A]}\n", "A is given to both"),
        ("decisions/gomoku-1.yaml", "- acept: x\n", "gomoku-1.yaml: entry 1 needs one of"),
        ("decisions/gomoku-1.yaml", "- note: [\n", "not valid YAML"),
        ("ids.tsv", "../x\ta\n", "ids.tsv:1: not an id"),
    ],
)
def test_a_damaged_file_is_named_and_left_alone(desk, run, file, text, says):
    path = Path("e", file)
    path.parent.mkdir(exist_ok=True)
    path.write_text(text)
    result = run("decide", "e", "1", "--read")
    assert (result.exit_code, says in result.stderr) == (2, True), result.stderr
    assert path.read_text() == text


@pytest.mark.parametrize("source", ["missing.txt", "-", "e"])
def test_init_refuses_a_bad_source_and_leaves_nothing(desk, run, source):
    assert run("init", "new", source).exit_code == 2
    assert not Path("new").exists()


@pytest.mark.parametrize("target", ["slips.txt", "e/ids.tsv"])
def test_no_command_writes_over_an_edition_or_its_sources(desk, run, target):
    assert "never overwritten" in run("verify", "e", "-o", target).stderr
