"""Nothing in or next to a match is lost, or blamed on the players, without a word."""

from random import Random

import pytest

import replay
from tests.correspondence import mail, table

MOVES = "a1 b2 b1 c2 c1 d2 d1 e3"
BOARD = """\
  a b c d e f g h
  x x x x . . . .  1
  . o o o . . . .  2
  . . . . o . . .  3
  . . . . . . . .  4
  . . . . . . . .  5
  . . . . . . . .  6
  . . . . . . . .  7
  . . . . . . . .  8
"""
MATCH = table(MOVES) + BOARD


def only(text):
    (match,) = replay.read_text(text)
    return match


def test_the_unchanged_match_is_verified():
    assert (only(MATCH).verdict, only(MATCH).not_checked) == ("verified", ())


@pytest.mark.parametrize(
    "line", ["Then e3", "h7 g7", "Carl wins", "Ann scraped home", ". . x . o . . ."]
)
def test_what_is_left_over_is_quoted(line):
    match = only(f"{MATCH}\nWhat a game.\n\n{line}\n")
    assert match.verdict != "verified"
    assert any(line.split(". ")[-1] in said for said in match.not_checked)


def test_a_score_among_the_moves_is_quoted():
    match = only(MATCH.replace("c2\n", "c2   (0-1)\n"))
    assert match.not_checked == ('a result with moves after it, at line 5: "0-1"',)


def test_a_diagram_before_a_gap_does_not_vouch_for_it():
    match = only(f"{MATCH}\n7. h7 g7\n")
    assert [found.message for found in match.findings] == [
        "rows 5 to 6 are missing before this one"
    ]


def test_a_short_list_is_a_match_if_somebody_starts_it():
    assert only("Ann starts  nw.e  w.se  w.ne ne.e\n").turns == 4


def test_a_remark_may_name_a_move_that_was_played():
    assert only(f"{MATCH}\nI think that c2 was too slow.\n").verdict == "verified"


def test_a_blank_row_of_a_diagram_is_damage():
    match = only(MATCH.replace(". . . . . . . .  5", " " * 17 + "5"))
    assert [found.message for found in match.findings] == [
        "the diagram is damaged: line 14 has 0 symbols, and the others 8. "
        "Its other cells are compared"
    ]


def test_a_ruler_may_skip_the_letter_i():
    board = "  a b c d e f g h j k\n" + "".join(
        f"  {'. ' * 7}{row}  {n}\n" for n, row in enumerate(["x x x", "o o o"] + [". . ."] * 8, 1)
    )
    match = only(table("h1 h2 j1 j2 k1 k2") + board)
    assert (match.verdict, match.findings) == ("verified", ())


def test_a_variant_under_its_parents_name_is_not_a_stream_of_faults():
    rows = [f"{n}.  a{2 * n} c{2 * n} e{2 * n}     h{2 * n} i{2 * n} m{n + n}" for n in range(1, 7)]
    match = only("\n".join(["GOMOKU", "", "    Ann          Ben", *rows, ""]))
    assert (match.game, match.turns, match.findings) == ("gomoku", 12, ())
    assert "(turns=3*)" in " ".join(match.as_json()["remarks"])


def test_a_whole_match_may_stand_on_one_line():
    cells = [f"{column}{row}" for row in range(1, 27) for column in "abcdefghijklmnopqrstuvwxyz"]
    Random(1).shuffle(cells)
    assert only(f"Zorbit\n\nA game: {' '.join(cells)}\n").turns == len(cells)


def test_an_unknown_game_gets_its_own_diagram_only():
    text = "\n\n".join(table(moves, "ZORBIT") + BOARD for moves in (MOVES, MOVES[3:] + " h8"))
    counts = [len(m.as_json()["placements"]["diagrams"]) for m in replay.read_text(text)]
    assert counts == [1, 1]


@pytest.mark.parametrize("line", ["Thursday, May 17, 2007", "17 de Maio de 2007", "2007-05-17"])
def test_a_posts_date_is_its_matchs(line):
    assert '[Date "2007.05.17"]' in only(f"{line}\n\n{MATCH}").convert("agn")


def test_a_lost_mail_is_named():
    rows = ["2.  b1    c2", "4.  d1    e3", "5.  h8    h7"]
    mails = [mail(1, table("a1 b2")), *(mail(day, row) for day, row in enumerate(rows, 2))]
    match = only("".join(mails))
    assert match.verdict != "verified"
    assert "row 3" in " ".join([*match.not_checked, *(f.message for f in match.findings)])


def test_what_the_finder_turns_down_is_counted_and_listed(run, tmp_path):
    (tmp_path / "match.txt").write_text(MATCH)
    (tmp_path / "puzzle.txt").write_text("The solution:\n\n1. a1 b2\n2. c3 d4\n3. e5 f6\n")
    (tmp_path / "short.txt").write_text("Ratings:\n\n1. 12-4 7\n2. 9-7 5\n3. 8-8 4\n")
    for name in ("a.gif", "b.gif"):
        (tmp_path / name).write_bytes(b"GIF89a\x01\x00\x01\x00\x00\x00\x00;")
    aside = run("verify", tmp_path, "--json").json["set_aside"]
    assert sorted(item["path"].rpartition("/")[2] for item in aside) == [
        *("a.gif", "b.gif", "puzzle.txt", "short.txt")
    ]
    result = run("verify", tmp_path)
    assert "set aside: 2 pictures, 2 tables (--set-aside lists them)" in result.stdout
    assert "gif" not in result.output
    assert "puzzle.txt:3-5: " in run("verify", tmp_path, "--set-aside").stdout


def test_a_doubtful_table_is_a_match_if_the_replay_bears_it_out():
    rows = "1. a1 b2\n2. b1 c2\n3. c1 d2\n4. d1 e3\n\n"
    doubted = "GOMOKU\n\nHere is the solution to the puzzle:\n\n" + rows
    assert replay.read_text(doubted) == []
    assert only(doubted + BOARD).verdict == "verified"
