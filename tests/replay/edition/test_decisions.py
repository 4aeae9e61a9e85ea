import json
import shutil
from pathlib import Path

import pytest

import replay
from tests.correspondence import conflicting_mail, table


def errata(match):
    return [finding["erratum"] for finding in match["findings"] if finding["erratum"]]


def test_accepted_proposals_are_his_in_reports_json_records_and_the_site(desk, run):
    printed = desk.source.read_bytes()
    assert "gomoku-1 is corrected" in desk.decide("gomoku-1", "--accept", "--by", "Ben Ode").stdout
    match = desk.matches()["gomoku-1"]
    assert [(e["replacement"], e["by"]) for e in errata(match)] == [
        ("d4", "Ben Ode"),
        ("f5", "Ben Ode"),
    ]
    assert [(d["subject"], d["when"][:2]) for d in match["decisions"]] == [("accept", "20")] * 2
    assert "Decided by Ben Ode" in run("verify", "e", "--all").stdout
    assert "Decided by Ben Ode" in run("convert", "e", "--to", "agn").stdout
    run("site", "e", "-o", "site")
    assert "Ben Ode" in Path("site/matches/gomoku-1.html").read_text()
    assert replay.read("e")[0].verdict == "corrected"
    assert desk.matches("--as-printed")["gomoku-1"]["verdict"] == "faulty"
    assert desk.source.read_bytes() == printed


def test_a_rejected_proposal_does_not_come_back_in_any_spelling(desk, run):
    desk.decide("1", "--reject", "--turn", "5")
    proposals = run("repair", "e", "--json").json["matches"][0]["proposals"]
    assert "d4" in [proposal["replacement"] for proposal in proposals]
    assert not {"f5", "f05"} & {proposal["replacement"] for proposal in proposals}
    assert "rejected turn 5: f55 -> f5" in run("verify", "e").stdout


def test_his_word_outranks_a_bundled_erratum(desk, run):
    run("init", "e", "loopy-2")
    desk.decide("loopy-2", "--reject", "--turn", "1")
    assert desk.matches()["loopy-2"]["verdict"] == "faulty"
    desk.decide("loopy-2", "--correct", "x11", "w11", "--reason", "I remember it.")
    desk.decide("loopy-2", "--accept")
    match = desk.matches()["loopy-2"]
    assert match["verdict"] == "corrected"
    assert {erratum["by"] for erratum in errata(match)} == {"Ann Lee"}
    assert errata(match)[0]["reason"] == "I remember it."


def test_his_correction_holds_though_it_mends_no_finding(desk, run):
    Path("plain.txt").write_text(table("a1 b2 c3 d4 e5 f7"))
    run("init", "e", "plain.txt")
    desk.decide("gomoku-2", "--correct", "c3", "c8")
    match = desk.matches()["gomoku-2"]
    assert (match["verdict"], match["final"]["first"]) == ("corrected", ["a1", "c8", "e5"])


def test_decisions_follow_a_partial_fix(desk):
    desk.decide("gomoku-1", "--accept")
    desk.source.write_text(desk.source.read_text().replace("z4", "d4"))
    match = desk.matches()["gomoku-1"]
    assert match["verdict"] == "corrected"
    assert [erratum["token"] for erratum in errata(match)] == ["f55"]
    assert [erratum["token"] for erratum in match["done_errata"]] == ["z4"]


def test_really_played(desk, run):
    Path("twice.txt").write_text(table("a1 b2 c3 b2 e5 f7"))
    run("init", "e", "twice.txt")
    assert "gomoku-2 is disputed" in desk.decide("gomoku-2", "--played", "--turn", "4").stdout


def test_game_title_players_date_and_notes(desk, run):
    Path("odd.txt").write_text(table("a1 b2 c3 d4 e5 f7", "SNARLS"))
    run("init", "e", "odd.txt")
    desk.decide("unknown-1", "--title", "Snarl", "--date", "2003-4", "--note", "ask Zebedee")
    assert desk.matches()["unknown-1"]["title"] == "Snarl"
    desk.decide("unknown-1", "--game", "gomoku", "--players", "Cy", "Di")
    match = desk.matches()["unknown-1"]
    assert (match["game"], match["players"], match["date"]) == (
        "gomoku",
        ["Cy", "Di"],
        "2003.04.??",
    )
    record = run("convert", "e", "--match", "unknown-1", "--to", "agn").stdout
    assert '[Event "Snarl"]' in record
    assert "Ann Lee" in record
    run("site", "e", "-o", "site")
    published = "".join(path.read_text() for path in Path("site").rglob("*.*"))
    assert "the players are Cy and Di" in published
    assert "Zebedee" not in published + record


def test_who_is_who_changes_names_but_not_who_won(desk):
    manifest = Path("e/edition.yaml")
    manifest.write_text(
        manifest.read_text().replace("people: {}", "people:\n  Benedict Ode: [ben]")
    )
    match = desk.matches()["gomoku-1"]
    assert (match["players"], match["winner"]) == (["Ann", "Benedict Ode"], "first")


def test_not_a_match_is_left_out_and_told(desk, run):
    run("init", "e", "loopy-1")
    desk.decide("gomoku-1", "--not-a-match")
    listing = run("verify", "e", "--json").json
    assert [match["id"] for match in listing["matches"]] == ["loopy-1"]
    assert "Ann Lee" in listing["set_aside"][0]["reason"]
    assert "not a match" in run("show", "e", "--match", "gomoku-1").stderr
    desk.decide("gomoku-1", "--is-a-match")
    assert list(desk.matches()) == ["gomoku-1", "loopy-1"]


def test_the_same_match_is_listed_once_and_its_id_leads_there(desk, run):
    shutil.copy("slips.txt", "again.txt")
    run("init", "e", "again.txt")
    desk.decide("gomoku-2", "--same", "gomoku-1")
    assert list(desk.matches()) == list(desk.matches("--match", "gomoku-2")) == ["gomoku-1"]
    assert len(run("scan", "e", "--json").json["matches"][0]["copies"]) == 2
    assert run("decide", "e", "gomoku-1", "--same", "gomoku-2").exit_code == 2
    desk.decide("gomoku-2", "--different", "gomoku-1")
    assert list(desk.matches()) == ["gomoku-1", "gomoku-2"]


def test_a_merged_copy_can_be_made_a_match_of_its_own(desk, run):
    Path("mail.mbox").write_text(conflicting_mail())
    run("init", "e", "mail.mbox")
    assert any("conflicting copy" in remark for remark in desk.matches()["gomoku-2"]["remarks"])
    name = run("decide", "e", "gomoku-2", "--different", "copy").stdout.split("as ")[1][:13]
    matches = desk.matches()
    assert not any("conflicting copy" in remark for remark in matches["gomoku-2"]["remarks"])
    assert (matches["gomoku-2"]["printed"][2], matches["gomoku-3"]["printed"][2]) == (
        ["c3"],
        ["c9"],
    )
    desk.decide("gomoku-2", "--same", name)
    assert "gomoku-3" not in desk.matches()


def test_a_withheld_match_is_not_published(desk, run):
    run("init", "e", "loopy-1")
    desk.decide("gomoku-1", "--no-publish")
    run("site", "e", "-o", "site")
    assert [path.stem for path in Path("site/matches").glob("*.html")] == ["loopy-1"]


def test_the_editions_rules_and_errata_apply(desk, run):
    Path("odd.txt").write_text(table("a1 b2 c3 d4 e5 f7", "SNARLS"))
    run("repair", "slips.txt", "-o", "errata.yaml")
    run("init", "e", "odd.txt", "--errata", "errata.yaml")
    assert [match["verdict"] for match in desk.matches().values()] == ["corrected", "unchecked"]
    assert "nothing" not in run("verify", "e").stderr
    Path("e/rules").mkdir()
    for size, verdict in ((9, "legal"), (5, "faulty")):
        rules = f"name: Snarls\nboard: square\nsize: {size}\ngoal: row\nlength: 4\n"
        Path("e/rules/snarls.yaml").write_text(rules)
        assert desk.matches()["unknown-1"]["verdict"] == verdict


@pytest.mark.parametrize(
    ("words", "says"),
    [
        (["gomoku-1"], "say what you decide"),
        (["--accept"], "name the MATCH"),
        (["gomoku-1", "--accept", "--reject"], "choose one"),
        (["gomoku-9", "--accept"], "did you mean gomoku-1"),
        (["../x", "--accept"], "there is no match"),
        (["2", "--accept"], "choose 1 to 1"),
        (["1", "--accept", "--turn", "3"], "try turn 2 or 5"),
        (["1", "--correct", "q9", "d4", "--turn", "2"], "turn 2 prints z4"),
        (["1", "--game", "gomok"], "did you mean gomoku"),
        (["1", "--date", "2011.02.30"], "year, month and day"),
        (["1", "--same", "gomoku-1"], "already"),
        (["--undo"], "nothing to undo"),
    ],
)
def test_a_wrong_decision_is_refused_and_writes_nothing(desk, run, words, says):
    result = run("decide", "e", *words)
    assert (result.exit_code, says in result.stderr) == (2, True), result.stderr
    assert not Path("e/decisions").exists()


def test_match_takes_an_id_without_an_edition(run):
    assert [m["id"] for m in run("verify", "--match", "loopy-2", "--json").json["matches"]] == [
        "loopy-2"
    ]


def test_a_stored_edition_of_format_1_opens_whole(run, fixtures, tmp_path):
    folder = shutil.copytree(fixtures / "edition" / "format-1", tmp_path / "stored")
    listing = run("verify", folder / "edition", "--json").json
    told = {m["id"]: [m["verdict"], m["players"], len(m["decisions"])] for m in listing["matches"]}
    assert told == json.loads((folder / "expected.json").read_text("utf-8"))
    kept = (fixtures / "edition" / "format-1" / "edition" / "ids.tsv").read_bytes()
    assert (folder / "edition" / "ids.tsv").read_bytes() == kept
