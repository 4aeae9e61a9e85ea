"""Files that people type, or open in a spreadsheet."""

import csv
import json

import pytest

from notation.yaml_data import load_yaml


@pytest.mark.parametrize(
    ("option", "name", "key"),
    [("--rules", "rules-twice.yaml", "size"), ("--errata", "errata-twice.yaml", "matches")],
)
def test_a_repeated_key_is_refused_by_name(run, fixtures, option, name, key):
    result = run("verify", "toils-1", option, fixtures / "sources" / name)
    assert f"the key {key} is given twice" in result.stderr
    assert result.exit_code == 2


@pytest.mark.parametrize(
    ("name", "size"), [("octal", 10), ("quoted-size", 7), ("no-break-space", 7)]
)
def test_a_rules_file_means_what_was_typed(run, fixtures, name, size):
    rules = fixtures / f"sources/rules-{name}.yaml"
    board = run("show", "-", "--rules", rules, stdin='[Game "quick-four"]\n1. @a1\n').stdout
    assert sum(line.split().count(".") for line in board.splitlines()) == size * size - 1


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("010", 10), ("09", 9), ("1:30", "1:30"), ("“c2”", "c2"), ("'010'", "010"), ("\xa07\xa0", 7)],
)
def test_values(typed, meant):
    assert load_yaml(f"key: {typed}", "x") == {"key": meant}


@pytest.mark.parametrize("command", ["scan", "verify"])
def test_csv_for_excel(run, fixtures, tmp_path, command):
    target = tmp_path / "out.csv"
    assert run(command, fixtures / "documents/archive.pdf", "-o", target).exit_code == 0
    data = target.read_bytes()
    assert data.startswith(b"\xef\xbb\xbfid,") and data.endswith(b"\r\n")
    rows = csv.DictReader(data.decode("utf-8-sig").splitlines())
    assert [(row["second"], row["page"]) for row in rows] == [("João", page) for page in "256"]


def test_json_by_the_files_name_and_never_over_a_source(run, fixtures, tmp_path):
    source = tmp_path / "in.txt"
    source.write_bytes((fixtures / "inputs/plain.txt").read_bytes())
    run("scan", source, "-o", tmp_path / "out.json")
    assert len(json.loads((tmp_path / "out.json").read_bytes())["matches"]) == 1
    assert "never overwritten" in run("scan", source, "-o", source).stderr
