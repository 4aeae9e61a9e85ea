"""Records that go where no published match does, and what the authors' text makes of them."""

import pytest

from notation.reading import read_path
from replay.verify.match import verify_transcript


@pytest.fixture
def case(fixtures):
    def report(name):
        (transcript,) = read_path(fixtures / "rules" / name)
        return verify_transcript(transcript)

    return report


def broken(report):
    findings = report["findings"] if isinstance(report, dict) else report.as_json()["findings"]
    return [(finding["turn"], finding["rule"]) for finding in findings]


def table(title, *rows):
    lines = "".join(f"{number:2}.  {row}\n" for number, row in enumerate(rows, 1))
    return f"{title}\n{'=' * len(title)}\n\n{lines}"


def test_a_push_captures_the_friends_that_it_smothers(case):
    report = case("sendit-push-smothers.agn")
    assert (broken(report), report.run.position.outcome.winner) == ([], 1)
    assert "a1" not in report.as_json()["final"]["first"]


def test_a_turns_drops_are_listed_in_any_order(case):
    report = case("sendit-order.txt")
    assert report.verdict == "legal"
    assert [report.run.game.spell(p.action) for p in report.run.history[2].plays] == ["@m8", "@o10"]


@pytest.mark.parametrize(
    ("turn", "faults"),
    [
        ("q10 o12 m10 k8", []),
        ("o10 km8", [(3, "group")]),
        ("o10 m8 m8", [(3, "occupied")]),
        ("m8 o10 m8", [(3, "occupied")]),
        ("o10 mq8", []),
        ("o10 f7", [(3, "sight")]),
        ("o10 m8 q8 u8 j5", [(3, "turn-size")]),
    ],
)
def test_reordering_excuses_nothing_else(replayed, turn, faults):
    report = replayed(table("Send It", "g8               w8 l3 l13", turn))
    assert broken(report) == faults


def test_a_capture_may_be_marked_before_the_drop_that_prepares_it(replayed):
    def findings(turn):
        start = "x-pieces: a5/e1, o-pieces: a1/m13\n"
        text = table("Send It", "a7          m11 k13 m9", f"{turn:12}m7", "resigns")
        report = replayed(text.replace("\n\n", f"\n{start}\n", 1) + "\n")
        assert report["setup"] == {"P1": "a5,e1", "P2": "a1,m13"}
        return [finding["kind"] for finding in report["findings"]]

    assert findings("a2 b1:1") == findings("a2:1 b1") == []
    assert findings("a2 b1") == ["capture-mark"]


def test_the_first_dispatch_grows_three_on_whichever_turn(case, duel):
    assert broken(case("dispatch-pass-first.agn")) == [(2, "opening")]
    assert duel("dispatch").play("pass | @h3,i3,j3").may_stop_after("@c4,c5")


def test_bipod_may_be_played_on_once_it_is_decided(case):
    report = case("bipod-plays-on.agn")
    assert (report.verdict, report.as_json()["outcome"]["winner"]) == ("legal", "first")


def test_bipod_stops_when_the_board_is_full(duel):
    game = duel("bipod", rows=2, width=9).play("@e2 | @f1 | @h1 | @i2 | adopt")
    while game.moves:
        assert game.winner == 0
        game.play(min(game.moves))
    assert sum(game.position.state.stones) == game.game.board.everything


def test_phages_go_on_until_both_players_have_failed_to_move(case):
    report = case("quadraphages-last-round.agn")
    assert report.verdict == "verified"
    ends = [turn.position.outcome for turn in report.run.history[-4:]]
    assert [end and end.plays_on for end in ends] == [None, True, True, False]


def test_an_unknown_start_excuses_no_impossible_move(case):
    report = case("four-couleur-nonsense.txt")
    assert report.verdict == "faulty"
    assert {(5, "occupied"), (6, "occupied")} <= set(broken(report))


def test_what_the_moves_show_of_an_unknown_start(duel):
    game = duel("four-couleur", {"start": "unknown"}).play("B@m7")
    assert game.refusal("m7-q7") == "own-piece"
    assert game.refusal("i7-e7 i7-i5") == "own-piece"
    assert game.refusal("i7-e7 e7-a7") == "once"
    assert game.refusal("i7-g7") == "distance"
    assert game.refusal("J@k7 m7-q7") == "own-piece"
    assert game.may_stop_after("N@k7 m7-q7")
    cornered = duel("four-couleur", {"start": "unknown"}, turns="4*")
    assert cornered.refusal("c7-g7 b6-f6 b8-f8 B@a7") == "parent"


def test_a_piece_that_may_have_been_removed_leaves_room(duel):
    game = duel("tricouleur-hexxagon", {"start": "unknown"}).play("A@k1")
    assert game.refusal("B@m1 B@k1") == "occupied"
    assert game.may_stop_after("A@m1 A@k1")


def test_a_galice_ko_is_not_retaken_at_once(case, duel):
    assert broken(case("galice-ko.agn")) == [(6, "ko")]
    game = duel("galice", {"white": "b1,a2,b3,G7", "black": "c1,b2,d2,c3,G5"})
    assert game.play("G7-g7 @c2 | G5-g5 | g7-G7").may_stop_after("g5-G5 @b2")


def test_a_galice_snapback_is_no_ko(duel):
    game = duel("galice", {"white": "b2,c1,G7", "black": "a1,b3,c2,d1,G5"})
    game.arrange(stones=(game.bits("a2 b2 c1 G7"), game.bits("a1 a3 b3 c2 d1 G5")))
    assert game.play("G7-g7 @b1").may_stop_after("G5-g5 @a1")


def test_diabalex_is_never_verified_on_rules_that_we_inferred(fixtures):
    (transcript,) = read_path(fixtures / "samples" / "diabalex.txt")
    report = verify_transcript(transcript)
    assert report.verdict == "partial"
    assert "inferred" in report.not_checked[0]


def test_one_drop_a_turn_is_reported_as_two_departures(case):
    report = case("push-and-pull-one-drop.txt")
    assert [remark.rsplit(" ", 1)[1] for remark in report.remarks] == [
        "(must_move=own)",
        "(turns=1*)",
    ]
    assert "published rule that both balls move in each turn" in report.remarks[0]


def test_one_drop_a_turn_is_no_sign_that_a_ball_may_stay(replayed):
    rows = ("o5 -2 2     e11 -4 4", "m9 1 --     any", "resigns")
    report = replayed(table("PUSH AND PULL", *rows).replace("any", "m13 any"))
    assert (report["options"]["turns"], report["options"]["must_move"]) == ("1*", "both")


def test_quikquax_fills_only_where_the_record_has_signs(case, fixtures, replayed):
    report = case("quikquax-filled.txt")
    assert (report.verdict, report.findings[0].cells) == ("faulty", ("c4",))
    signed = replayed((fixtures / "rules/quikquax-filled.txt").read_text().replace("d4 ", "d4+"))
    assert signed["verdict"] == "verified"
    assert "(diagonals=filled)" in signed["remarks"][0]
