import csv
import io
import os
import pty
import signal
import subprocess
import sys
import time

import pytest

from replay.api import parallel


def test_the_table(run, fixtures):
    path = fixtures / "inputs/thread.mbox"
    header, row, _, total = run("scan", path).stdout.splitlines()
    assert header.split() == ["id", "date", "players", "game", "turns", "verdict", "source"]
    assert " ".join(row.split()).startswith(
        "toils-1 2011.03.02 to 2011.03.07 Bill v João Toils 10 verified"
    )
    assert row.endswith("thread.mbox:178-196")
    assert total == "1 match: 1 verified"


def test_scan_prints_all_that_verify_does(run, fixtures):
    scanned, verified = (run(c, fixtures / "inputs", "--json") for c in ("scan", "verify"))
    assert scanned.exit_code == verified.exit_code == 1
    for more, fewer in zip(scanned.json["matches"], verified.json["matches"], strict=True):
        assert fewer.items() <= more.items()


def test_finding_nothing_is_no_error_but_a_missing_file_is(run, tmp_path):
    result = run("scan", "-", "--json", stdin="Only prose.\n")
    assert (result.exit_code, result.json) == (0, {"schema": 1, "matches": [], "set_aside": []})
    assert run("scan", tmp_path / "absent").exit_code == 2


def test_csv_cells_stay_text_and_escapes_are_not_echoed(run, post):
    table = post.table(post.rows, title="", diagram=False)
    data = post.mail(table, subject="=?utf-8?q?=3D1+1=1B[31m?=")
    (row,) = csv.DictReader(io.StringIO(run("scan", "-", "--csv", stdin=data).stdout))
    assert (row["game"], row["turns"], row["date"]) == ("'=1+1?", "10", "2011.03.01")


def test_a_skipped_item_is_named_on_standard_error(run, post):
    result = run("scan", "-", stdin=">" * 200 + "\n" + post.table(post.rows))
    assert result.stderr == "replay: <stdin>:1: skipped a line quoted more than 100 deep\n"
    assert "verified" in result.stdout


@pytest.mark.parametrize(
    ("change", "differences", "said"),
    [
        (("", ""), ([], [], []), "the moves agree with the diagram at line 13 (38 stones)"),
        ((". . x x . . . .  8", ". . . x . . . .  8"), (["c8"], [], []), "a capture could"),
        ((". . x x . . . .  8", "o . x x . . . .  8"), ([], ["a8"], []), "shown but not played"),
        ((". . x x . . . .  8", ". . o x . . . .  8"), ([], [], ["c8"]), "another colour"),
    ],
)
def test_an_unknown_game_is_compared_with_its_diagram(run, post, change, differences, said):
    text = post.table(post.rows, title="Snares").replace(*change)
    result = run("scan", "-", "--json", stdin=text)
    (match,) = result.json["matches"]
    assert (result.exit_code, match["verdict"], match["findings"]) == (0, "unchecked", [])
    assert (match["title"], match["turns"], match["winner"]) == ("Snares", 10, "second")
    (diagram,) = match["placements"]["diagrams"]
    assert (diagram["missing"], diagram["extra"], diagram["recoloured"]) == differences
    assert match["placements"]["agrees"] == (not any(differences))
    assert said in run("verify", "-", stdin=text).stdout


@pytest.mark.parametrize(
    ("table", "turns", "winner"),
    [
        ("1. a1 - a2   b1 - b2\n2. a2 - a3   b2 - b3\n3. a3 - a4 & wins\n", 5, "first"),
        ("1. a1\n2. b1 b2\n3. c1 c2 c3\n4. d1 d2 d3 d4\n5. resigns\n", 4, "second"),
        ("1. a1  b1\n2. a2  b2\n3. a3  b3\n4. a4  b4 1-0\n", 8, "first"),
        ("1. a1  b1\n2. a2  b2\n3. a3  b3\n4. a4  b4 33-31\n", 8, None),
    ],
)
def test_an_unknown_games_turns_and_winner(run, table, turns, winner):
    (match,) = run("scan", "-", "--json", stdin=f"Snares\n\n{table}").json["matches"]
    assert (match["turns"], match["winner"], match["placements"]) == (turns, winner, None)


@pytest.mark.parametrize("command", [("scan",), ("scan", "--json"), ("verify", "--all")])
def test_output_does_not_depend_on_jobs(run, fixtures, monkeypatch, command):
    monkeypatch.setattr(parallel, "SECONDS_ALONE", 0)
    sources = (
        fixtures / "inputs",
        "loopy-2",
        "absent",
        "--rules",
        next((fixtures / "variants").glob("*.yaml")),
    )
    alone, together = (run(*command, *sources, "--jobs", jobs) for jobs in (1, 3))
    assert "toils-20" in alone.stdout
    assert (alone.stdout, alone.stderr, alone.exit_code) == (
        together.stdout,
        together.stderr,
        together.exit_code,
    )


def test_a_small_run_imports_no_pool_mail_or_csv(fixtures):
    check = (
        "import sys; from replay.cli import cli\n"
        f"cli(['verify', {str(fixtures / 'inputs/plain.txt')!r}], standalone_mode=False)\n"
        "print({'multiprocessing', 'notation.mail', 'csv'} & sys.modules.keys())"
    )
    printed = subprocess.run([sys.executable, "-c", check], capture_output=True, text=True).stdout
    assert printed.endswith("set()\n")


def test_a_long_run_shows_progress_on_a_terminal_and_stops_on_ctrl_c(post, tmp_path):
    path = tmp_path / "long.mbox"
    path.write_bytes(post.mbox(post.thread(post.growing(post.rows))) * 3000)
    script = "import replay.cli as c, replay.api.parallel as p; p.SECONDS_ALONE = 0.1; c.main()"
    screen, terminal = pty.openpty()
    command = [sys.executable, "-c", script, "scan", path, "--jobs", "2"]
    with subprocess.Popen(command, stderr=terminal, start_new_session=True) as process:
        os.close(terminal)
        shown = b""
        while b"%" not in shown:
            shown += os.read(screen, 1000)
        os.killpg(process.pid, signal.SIGINT)
        assert process.wait(20) == 130
    time.sleep(0.1)
    shown += os.read(screen, 100_000)
    os.close(screen)
    assert b"reading [" in shown
    assert shown.rpartition(b" \r")[2].strip() == b"replay: interrupted"
    with pytest.raises(ProcessLookupError):
        os.killpg(process.pid, 0)
