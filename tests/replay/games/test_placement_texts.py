"""The connection, row, shape and rule-text games, where their authors' words decide."""

import pytest

from notation.reading import read_text
from replay.games import find_game
from replay.verify.match import Settings, verify_transcript


def report_on(game_id, *rows, title="", after=""):
    table = "".join(f"{number}. {row}\n" for number, row in enumerate(rows, 1))
    (transcript,) = read_text(f"{title}\n\n   Ann        Ben\n{table}{after}", "made-up.txt")
    return verify_transcript(transcript, Settings(game=game_id))


def rules_broken(report):
    return [finding.rule for finding in report.findings]


def departures(report):
    return [remark for remark in report.remarks if "does not follow the published rule" in remark]


@pytest.mark.parametrize(
    ("game_id", "options", "words"),
    [
        ("gale-12", {"restriction": "none"}, "end up in different groups"),
        ("toils", {"restriction": "line"}, "end up in different groups"),
        ("super-pente", {"restriction": "none"}, "do not share a line"),
        ("gomoku", {"overlines": "win"}, "longer than needed does not win"),
        ("pente", {"opening": "free"}, "Black opens on the centre"),
        ("connect6", {"opening": "free"}, "the first stone goes on the centre"),
        ("dozer-hex", {"slide": "any"}, "by its own length"),
        ("scoring-hex-moku", {"points": 5}, "seven points win"),
        ("chicken-gomoku", {"size": 11}, "the board has 9 cells"),
        ("hex-12", {"size": 11}, "the board has 19 cells"),
        ("y", {"side": 11}, "the board has 10 cells"),
        ("quadrex", {"size": 11}, "the board has 19 cells"),
        ("loopy", {"side": 9}, "the board has 11 cells"),
        ("lisbon", {"side": 6}, "alternately 9 and 8"),
        ("gem", {"side": 6}, "short sides are 8"),
        ("quintun", {"side": 6}, "7 to 10 cells"),
        ("sesqui", {"size": 7}, "9 or more points"),
        ("islets", {"komi": 0}, "P2 adds 7"),
        ("spiders", {"reserve_first": 9}, "first has 12 stones"),
        ("spiders", {"reserve_second": 9}, "second has 13 stones"),
        ("floe", {"side": 3}, "18 or 30 penguins"),
        ("ladder", {"lanes": 5}, "7 of 10"),
    ],
)
def test_an_option_against_the_text_names_the_rule(game_id, options, words):
    (said,) = find_game(game_id)(options).departures()
    assert words in said
    assert not list(find_game(game_id)().departures())


@pytest.mark.parametrize(
    ("game_id", "options"),
    [
        ("ladder", {"lanes": 5, "goal": 7}),
        ("floe", {"side": 5}),
        ("quintun", {"side": 10, "new_colour": "spaced"}),
        ("sesqui", {"size": 13}),
        ("hex", {"size": 7, "restriction": "group"}),
        ("quad-motu", {"overlines": "void"}),
        ("crunching-y", {"turns": "3*"}),
        ("three-connection", {"turns": "2*"}),
    ],
)
def test_what_the_text_allows_or_leaves_open_is_no_departure(game_id, options):
    assert not list(find_game(game_id)(options).departures())


OFF_CENTRE = ("-- c3     d4 d5", "e3 f3     g7 g8")


def test_connect6_does_not_excuse_an_opening_off_the_centre():
    report = report_on("connect6", *OFF_CENTRE)
    assert (rules_broken(report), departures(report)) == (["opening"], [])


def test_connect6_without_edges_has_no_centre_and_says_so():
    titled = report_on("connect6", *OFF_CENTRE, title="1222 6-in-a-Row")
    rows = ("x . x x .", ". o . . .", ". o . . .", ". . . . .", ". . . . o", ". . . . o")
    window = "\nc d e f g\n" + "".join(f"{row}  {n}\n" for n, row in enumerate(rows, 3))
    for report in (titled, report_on("connect6", *OFF_CENTRE, after=window)):
        assert (rules_broken(report), len(departures(report))) == ([], 1)
    centred = report_on("connect6", "-- j10    d4 d5", OFF_CENTRE[1], title="1222 6-in-a-Row")
    assert departures(centred) == []


def test_a_board_of_even_size_has_four_centres(duel):
    assert duel("connect6", size=8).moves == {"@d4", "@d5", "@e4", "@e5"}
    pente = duel("pente", size=8).play("@d4 | @h8")
    assert pente.refusal("@b4") == "opening"
    assert "@g4" in pente.moves


def test_a_short_dozer_slide_is_not_excused():
    report = report_on("dozer-hex", "a1     q1", "c1     b2", "a1e1   c3")
    assert rules_broken(report) == ["distance"]


@pytest.mark.parametrize(
    ("game_id", "short", "full", "later"),
    [
        ("crunching-y", "--- p6 p8    r6 r8 u7", "p6 p8 k9    r6 r8 u7", "n6 n8 u9    p4 t6 q7"),
        ("three-connection", "--- Hg4    Gc4 Yf5", "Yf3 Hg4    Gc4 Yf5", "Yd5 Ga4    Hf5 Ye4"),
    ],
)
def test_a_short_opening_departs_from_the_text_and_a_full_one_does_not(game_id, short, full, later):
    for opening, said in ((short, 1), (full, 0)):
        report = report_on(game_id, opening, later)
        assert (rules_broken(report), len(departures(report))) == ([], said)


@pytest.mark.parametrize(("title", "goal"), [("Gem-EE", "ee"), ("Gem-Y", "y")])
def test_the_title_says_which_gem_is_played(title, goal):
    report = report_on("gem", "o8     o10", "m8     m10", "k8     k10", title=title)
    assert report.run.game.settings["goal"] == goal


def test_a_board_won_in_this_turn_does_not_yet_let_a_pair_be_repeated(duel):
    played = duel("tri-y", side=3).play("@Aa3 | @Bc1 @Cc1 | @Ac3 @Ba3 | @Ac1 @Cb2")
    assert played.refusal("@Ae3 @Bc3") == played.refusal("@Bc3 @Ae3") == "same-pair"
    played.play("@Ae3 @Ce3 | @Bb2 @Cd2 | @Bc3 @Cc3 | @Bd2 @Ca3")
    assert played.game.score(played.position) == (1, 1)


def test_a_tile_may_overlap_where_every_regular_one_would_deadlock(duel):
    played = duel("triangle-quadrex")
    played.arrange(stones=(played.bits("b2 d4 b4"), played.bits("c2 d2 d3")))
    assert played.refusal("foe@b3/@c3,c4") == played.refusal("foe@c4/@c3,b3") == "deadlock"
    assert "foe@c2/@c3,b3" in played.moves


TOILS = (
    "-- -- a1 c1    h8 h6 h4 h2",
    "a2 c3 e1 e3    f8 d8 b8 b6",
    "a3 c5 e5 e7    g1 g3 g5 g7",
    "a4 -- -- --    -- -- -- --",
)


def test_two_turns_of_placeholders_are_the_passes_that_stop_the_game():
    report = report_on("toils", *TOILS, "-- -- -- --    1-0")
    assert (report.findings, report.run.position.outcome.winner) == ((), 0)
    wrong = report_on("toils", *TOILS, "-- -- -- --    0-1")
    assert [finding.kind for finding in wrong.findings] == ["result"]
    go = report_on("sesqui-go", "... d4    ... c4", "... c3    ... e3", "---- --   ---- --")
    assert "both players passed" in go.run.position.outcome.reason


@pytest.mark.parametrize(
    "ending",
    [
        (),
        ("-- -- -- --    resign",),
        ("1-0", "-- -- -- --"),
        ("-- -- -- --    -- -- -- --",),
    ],
)
def test_other_placeholders_after_the_last_move_are_padding(ending):
    report = report_on("toils", *TOILS, *ending)
    assert (len(report.run.history), report.run.position.outcome) == (7, None)
