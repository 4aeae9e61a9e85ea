"""Records that go where no published match does, and what the authors' text makes of them."""

import pytest

from notation.reading import read_text
from replay.games import find_game
from replay.rules.values import MOVE, Action, Outcome
from replay.verify.match import verify_transcript
from replay.verify.script import scoresheet_of
from tests.finding import matches_at


@pytest.fixture
def case(fixtures):
    def report(name):
        (transcript,) = matches_at(fixtures / "rules" / name)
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


@pytest.mark.parametrize(("listed", "verdict"), [(":a1", "legal"), (":a2", "faulty")])
def test_a_record_may_list_the_friends_that_a_push_smothers(run, fixtures, listed, verdict):
    text = (fixtures / "rules/sendit-push-smothers.agn").read_text("utf-8")
    result = run("verify", "-", "--json", stdin=text.replace("+c1", f"+c1{listed}"))
    assert result.json["matches"][0]["verdict"] == verdict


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
    (transcript,) = matches_at(fixtures / "samples" / "diabalex.txt")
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


def test_a_longer_row_is_fitted_only_where_the_record_names_one(replayed):
    rows = ("e.nw    e.w", "nw.sw   ne.sw", "w.e     nw.sw", "w.e     w.se", "sw.e    resigns")
    plain = replayed(table("OROUBORUS", *rows))
    assert (plain["options"]["row"], plain["findings"][0]["rule"]) == (3, "game-over")
    named = replayed(table("OROUBORUS (4)", *rows))
    assert (named["options"]["row"], broken(named)) == (4, [])
    assert any("three in a row win (row=4)" in remark for remark in named["remarks"])


def test_one_stray_placement_does_not_make_a_fourth_penguin(replayed):
    rows = ("--  j5     h9  q6", "h7  n7     h3  q6p5", "f1  j5l3   resigns")
    assert replayed(table("PENGUINS", *rows))["options"]["penguins"] == 3
    rows = ("--  j5     h9  q6", "h7  n7     h3  p1", "f1  j5l3   h9j9 h3g4", "resigns")
    four = replayed(table("PENGUINS", *rows))
    assert (four["options"]["penguins"], broken(four)) == (4, [])
    assert any("three penguins (penguins=4)" in remark for remark in four["remarks"])


def test_the_played_layout_needs_scores_or_a_diagram():
    def stated(*rows):
        (transcript,) = read_text(table("TRICOULEUR HEXXAGON", *rows), "made-up.txt")
        return find_game("tricouleur-hexxagon").read_options(
            scoresheet_of(find_game("tricouleur-hexxagon"), transcript)
        )

    rows = ("k1", "w1 u5u3 c9", "k1k3 Cg5 m3 i1m1")
    assert stated(*rows) == {"layout": "pictured"}
    assert stated(rows[0], f"{rows[1]}  11-10", f"{rows[2]}  11-12") == {}


def test_flag_grid_does_not_count_the_flag_to_excuse_a_move(replayed):
    rows = ("b8-d6   i7-g5", "d6-e6   b2-b3", "e6-e4   h8-g7")
    report = replayed(table("FLAG GRID", *rows))
    assert report["options"]["loose_flag"] == "ignored"
    assert broken(report) == [(5, "range")]


@pytest.mark.parametrize(
    ("title", "rows", "turns"),
    [
        ("LINCHEN", ("Fc3 Mc4   Ff6 Mf5", "Fd3 Fd4   Fe6 Fe5", "Fa1 Fa2   resigns"), "2*"),
        ("LINCHEN", ("--  Mc4   Ff6 Mf5", "Fd3 Fd4   Fe6 Fe5", "Fa1 Fa2   resigns"), "12*"),
        ("FOUR-COULEUR", ("Ti5 Bi1   No3 Jt8", "i5l4 s5s7   Jc7 Ni9", "Bk1 Tw7   resigns"), "2*"),
        ("TROMAZONS", ("c7W   b6E", "d7E   f7E", "g6N   h4N"), "1*"),
    ],
)
def test_a_table_may_keep_to_the_text_where_the_matches_do_not(replayed, title, rows, turns):
    report = replayed(table(title, *rows))
    assert (report["options"]["turns"], broken(report)) == (turns, [])


def test_an_election_may_be_claimed_once_it_is_certain_or_played_out(duel):
    game = duel("hexagonal-election", turns="(91)*")
    game.play("@c1 @e1 @g1 @f2 @h2 @h4 @f4 @g5 @e5")
    assert (game.winner, game.position.outcome.plays_on) == (0, True)
    assert game.play("@a3 | @b2 @b4 @c3 @c5 @i3").moves == set()


def test_after_a_stalemate_in_the_auction_the_opponent_may_still_adopt(duel):
    game = duel("weituweiqi", side=3)
    game.arrange(ball=game.bits("c3"), neutral=game.bits("c1 e1 g1 h2 i3 h4 g5 e5 c5"))
    assert (game.play("@a3/c3-e3").winner, game.moves) == (1, {"adopt"})
    assert (game.play("adopt").winner, game.moves) == (1, set())


@pytest.mark.parametrize(
    ("game_id", "move"), [("blockdance", "w12=2,y12"), ("slime-mould", "q13-p12")]
)
def test_two_passes_that_the_text_does_not_count_do_not_stop_play(duel, game_id, move):
    game = duel(game_id).play("pass | pass")
    assert game.winner == "draw"
    assert game.play(move).winner is None


def test_the_flag_may_be_brought_home_after_the_last_capture(duel):
    game = duel("flag-it", {"P1": "e7", "P2": "g9,c7"})
    game.arrange(stones=(game.bits("h8"), game.bits("h10")), flag=game.bits("h8"))
    assert game.play("h8-h10").winner == 0
    game.play("pass | h10-i10 | pass | i10-j10")
    assert (game.position.outcome.reason, game.moves) == ("the flag is carried home", set())


def test_a_head_that_an_illegal_move_has_stuck_is_a_tie(duel):
    game = duel("slimetrail", {"head": "b1"}, grid="square", size=5).play("b1-a2|a2-b2")
    into_the_corner = Action(MOVE, (game.cell("b2"), game.cell("a1")))
    after, _ = game.game.carry_out(game.position, into_the_corner)
    assert game.game.end_turn(after).outcome == Outcome(None, "the head is stuck")


def test_a_pawn_that_walls_itself_in_does_not_stop_the_opponent_building(duel):
    game = duel("progressive-fences", turns="4*").play("@SEf1 @NWg2")
    assert game.may_stop_after("@EWc5 @EWc7")


def test_a_galice_turn_may_not_end_by_letting_the_last_free_stone_die(duel):
    game = duel("galice", {"white": "a1,b1,a2", "black": "B1,A2"})
    assert not game.may_stop_after("a1-A1")
    assert game.may_stop_after("a1-A1 @d4")
