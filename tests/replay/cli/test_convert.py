"""The convert, moves and sample commands."""

import json
import os

import pytest
from click.testing import CliRunner

from replay.cli import cli


def run(*arguments, given=None):
    return CliRunner().invoke(cli, list(map(str, arguments)), input=given)


def test_convert_a_folder_to_one_file(tmp_path):
    (tmp_path / "in").mkdir()
    for match_id, to in (("loopy-1", "text"), ("toils-1", "json")):
        assert run("convert", match_id, "--to", to, "-o", tmp_path / "in").exit_code == 0
    assert sorted(os.listdir(tmp_path / "in")) == ["loopy-1.txt", "toils-1.json"]
    result = run("convert", tmp_path / "in", "--to", "agn", "-o", tmp_path / "all.agn")
    assert (result.exit_code, result.stdout) == (0, "")
    direct = run("convert", "loopy-1", "toils-1", "--to", "agn").stdout
    assert (tmp_path / "all.agn").read_text("utf-8") == direct


def test_an_id_does_not_choose_the_folder(tmp_path):
    record = '[Game "loopy"] [Id "../Up"]'
    assert run("convert", "-", "--to", "agn", "-o", f"{tmp_path}/new/", given=record).exit_code == 0
    assert [path.name for path in tmp_path.rglob("*")] == ["new", "up.agn"]


def test_convert_never_overwrites_its_source(tmp_path):
    path = tmp_path / "match.agn"
    path.write_text('[Game "loopy"]')
    result = run("convert", path, "--to", "json", "-o", path)
    assert (result.exit_code, path.read_text()) == (2, '[Game "loopy"]')
    assert "is a source" in result.stderr


def test_convert_never_overwrites_its_errata(tmp_path):
    path = tmp_path / "errata.yaml"
    path.write_text("format: 1")
    result = run("convert", "loopy-1", "--errata", path, "--to", "agn", "-o", path)
    assert (result.exit_code, path.read_text()) == (2, "format: 1")


def test_a_faulty_match_is_converted_with_status_1():
    result = run("convert", "loopy-2", "--as-printed", "--to", "agn")
    assert result.exit_code == 1
    assert "x11 is not a cell of this board" in result.stdout


def test_a_match_that_cannot_be_carried_out_is_named_and_nothing_is_written(tmp_path):
    result = run("convert", "-", "--to", "agn", "-o", tmp_path / "x", given='[Game "zz"] 1. nw')
    assert (result.exit_code, os.listdir(tmp_path)) == (2, [])
    assert "there is no game 'zz'" in result.stderr


def test_what_sgf_cannot_carry_is_said_once():
    result = run("convert", "gale-12-1", "sow-and-reap-1", "--to", "sgf")
    (warning,) = result.stderr.splitlines()
    assert "links" in warning and "piles" in warning


def test_moves_continue_an_open_turn():
    result = run("moves", "-", "--json", given='[Game "loopy"] [Options "side=2"] 1. @c2')
    assert json.loads(result.stdout)["moves"] == ["@a2", "@b1", "@b3", "@d1", "@d3", "@e2"]


def test_moves_are_spelt_as_in_a_record():
    entries = run("convert", "slime-mould-1", "--to", "json").stdout
    turns = json.loads(entries)["matches"][0]["turns"]
    turn = next(turn for turn in turns if ":" in turn["actions"][0]["action"])
    listed = run("moves", "slime-mould-1", "--turn", turn["turn"] - 1).stdout.split()
    assert turn["actions"][0]["action"] in listed


def test_a_finished_game_has_no_moves():
    result = run("moves", "loopy-1")
    assert (result.exit_code, result.stdout) == (0, "")
    assert "the game is over" in result.stderr


def test_samples_are_seeded_distinct_and_legal():
    def sample(seed):
        return run("sample", "loopy", "--seed", seed, "--count", 3, "--option", "side=4").stdout

    assert sample(1) == sample(1)
    records = "\n".join(map(sample, (-1, 1, 2)))
    matches = json.loads(run("verify", "-", "--json", given=records).stdout)["matches"]
    assert len({match["fingerprint"] for match in matches}) == 9
    assert all(match["options"]["side"] == 4 and not match["findings"] for match in matches)


@pytest.mark.parametrize("arguments", [["lopy"], ["loopy", "--option", "side=900"]])
def test_a_wrong_sample_call_gets_one_line(arguments):
    result = run("sample", *arguments)
    assert (result.exit_code, result.stdout, len(result.stderr.splitlines())) == (2, "", 1)


@pytest.mark.parametrize("to", ["agn", "json", "text"])
def test_a_lost_row_does_not_read_back_as_sound(run, fixtures, to):
    record = run("convert", fixtures / "inputs/bad-row-missing.txt", "--to", to).stdout
    (match,) = run("verify", "-", "--json", stdin=record).json["matches"]
    assert match["verdict"] == "faulty"
    assert "row 3" in match["not_checked"][0]
    assert run("convert", "-", "--to", to, stdin=record).stdout == record
