from random import Random

import pytest

from notation.layout.chat import is_chat
from replay.games import all_games

OTHER = ["a1 a2 a4 a8     h1 h2 h3 h8", "e2 e8 f1 d4     f8 g8 d1 d2", "resign"]


def spans(matches):
    return [(m["turns"], m["date"][-2:], m["end_date"][-2:]) for m in matches]


def remarks(match):
    return " ".join(match["remarks"])


def test_mails_in_any_order_are_one_match(scan, post):
    mails = post.thread(post.growing(post.rows))
    mails += mails[:2]
    Random(1).shuffle(mails)
    (match,) = scan(mails)
    assert (match["verdict"], *spans([match])) == ("verified", (10, "01", "06"))


def test_copies_that_grow_by_a_turn_with_stones_reordered(scan, post):
    random, texts = Random(2), []
    turns = [turn.split() for row in post.rows for turn in row.split("     ")]
    for count in range(1, len(turns) + 1):
        said = [" ".join(t if t[0] == ".." else random.sample(t, len(t))) for t in turns[:count]]
        texts.append(post.table(["     ".join(said[n : n + 2]) for n in range(0, count, 2)]))
    (match,) = scan(post.thread(texts))
    assert (match["verdict"], *spans([match])) == ("verified", (10, "01", "11"))
    assert match["remarks"] == ["merged from 11 mails, 2011.03.01 to 2011.03.11"]


def test_first_copies_without_names_or_a_title_still_date_the_match(scan, post):
    texts = [
        "Over to you, then.\n\n" + text[text.index("1.  ") :]
        for text in post.growing(post.rows, diagram=False)
    ]
    (match,) = scan(post.thread(texts))
    assert (match["game"], *spans([match])) == ("toils", (10, "01", "06"))


def test_a_line_of_analysis_in_a_mail_is_no_match(scan, post):
    assert scan([post.mail("What do you think of this opening, though?\n\n1. e4 e5\n")]) == []


def test_an_earlier_diagram_is_a_check_and_is_named_in_its_own_file(run, post, tmp_path):
    texts = post.growing(post.rows)
    texts[2] = texts[2].replace(". . . . . . . .  1", "x . . . . . . .  1")
    for number, data in enumerate(post.thread(texts), 1):
        (tmp_path / f"{number}.eml").write_bytes(data)
    (match,) = run("verify", *sorted(tmp_path.iterdir()), "--json").json["matches"]
    (finding,) = match["findings"]
    assert (finding["kind"], finding["turn"], finding["cells"]) == ("diagram", 6, ["a1"])
    assert (finding["path"][-5:], match["source"]["path"][-5:]) == ("3.eml", "6.eml")
    assert (tmp_path / "3.eml").read_text().splitlines()[finding["line"] - 1].startswith("  x .")


def test_a_board_above_its_table_and_a_quoted_board_are_kept_apart(scan, post):
    texts = [
        f"{post.board(post.rows[:n])}\n{post.table(post.rows[:n], title='', diagram=False)}"
        for n in range(1, 7)
    ]
    (match,) = scan(post.thread(texts))
    assert (match["verdict"], match["not_checked"]) == ("verified", [])


def test_a_reply_inside_the_quoted_table(scan, post):
    body = post.quote(post.table(post.rows[:3], diagram=False)) + f"4.   {post.rows[3]}\n"
    mails = [*post.thread(post.growing(post.rows[:3])), post.mail(body, 4)]
    assert spans(scan(mails)) == [(8, "01", "04")]


def test_a_quoted_excerpt_is_no_other_match(scan, post):
    excerpt = "".join(f"> {n}.   {post.rows[n - 1]}\n" for n in range(2, 7))
    mails = [*post.thread(post.growing(post.rows)), post.mail(f"{excerpt}\nWell played.\n", 9)]
    assert spans(scan(mails)) == [(10, "01", "06")]


@pytest.mark.parametrize("shared", [1, 2, 3])
@pytest.mark.parametrize(
    ("start", "step", "last"), [(2, 2, 2), (20, 1, 1)], ids=["at once", "later"]
)
def test_two_matches_that_share_an_opening(scan, post, shared, start, step, last):
    rows = [*post.rows[:shared], *OTHER]
    mails = post.thread(post.growing(post.rows), 1, 2) + post.thread(
        post.growing(rows), start, step
    )
    first, second = spans(scan(mails))
    assert first == (10, "01", "11")
    assert second == (2 * shared + 4, f"{start:02}", f"{start + last * (shared + 2):02}")


def test_a_match_that_has_only_just_left_a_shared_opening_is_its_own(scan, post):
    mails = post.thread(post.growing(post.rows), 2, 2)
    mails += post.thread(post.growing([*post.rows[:2], OTHER[0]]), 1, 2)
    assert spans(scan(mails)) == [(10, "02", "12"), (6, "01", "05")]


def test_a_rematch_that_has_only_its_opening(scan, post):
    mails = post.thread(post.growing(post.rows)) + post.thread(post.growing(post.rows[:2]), 20)
    assert spans(scan(mails)) == [(10, "01", "06"), (4, "20", "21")]


def test_two_matches_in_each_mail(scan, post):
    rows = [post.rows[0], *OTHER]
    texts = [f"{post.table(post.rows[:n])}\n{post.table(rows[:n])}" for n in range(1, 5)]
    assert spans(scan(post.thread(texts))) == [(8, "01", "04"), (6, "01", "04")]


def test_other_players_or_another_game_make_another_match(scan, post):
    mails = post.thread(post.growing(post.rows))
    mails += post.thread(post.growing(post.rows[:4], players=("Ann-O", "Eve-X")))
    mails += post.thread(post.growing(post.rows[:3], title="Snares"))
    assert [(m["title"], m["players"][0], m["turns"]) for m in scan(mails)] == [
        ("Toils", "Bill", 10),
        ("Toils", "Ann", 8),
        ("Snares", "Bill", 6),
    ]


@pytest.mark.parametrize("quoting", [True, False])
def test_a_take_back_is_shown(run, scan, post, tmp_path, quoting):
    texts = post.growing(post.rows)
    texts.insert(2, post.table([*post.rows[:2], "b4 d5 g5 g3     d8 h6 g4 a1"]))
    mails = post.thread(texts) if quoting else [post.mail(t, n) for n, t in enumerate(texts, 1)]
    (match,) = scan(mails)
    assert (match["verdict"], *spans([match])) == ("verified", (10, "01", "07"))
    assert "take-back: the copy of 2011.03.03 (line" in remarks(match)
    for command in ("scan", "verify"):
        assert "g4 a1 in row 3" in run(command, tmp_path / "source").stdout


def test_a_last_mail_that_goes_back_is_shown(scan, post):
    (match,) = scan(post.thread([*post.growing(post.rows[:4]), post.table(post.rows[:3])]))
    assert "possible take-back: the later copy of 2011.03.05" in remarks(match)


@pytest.mark.parametrize(
    ("slip", "shown"),
    [("b2 b8 c5 f7     b5", "b8"), ("b2 b5 c5 f7     b7", "b2 b5 c5 f7 b7")],
    ids=["mistyped", "changes player"],
)
def test_a_conflicting_copy_is_shown(scan, post, slip, shown):
    texts = post.growing(post.rows)
    texts[3] = texts[3].replace("b2 b7 c5 f7     b5", slip)
    (match,) = scan(post.thread(texts))
    assert match["verdict"] == "verified"
    assert "conflicting copy: the copy of 2011.03.04" in remarks(match)
    assert shown in remarks(match)


def test_a_slip_that_stays_to_the_end_shows_what_was_first_sent(scan, post):
    texts = post.growing(post.rows)
    texts[3:] = [text.replace("b2 b7 c5", "b2 b8 c5") for text in texts[3:]]
    (match,) = scan(post.thread(texts))
    assert (match["verdict"], match["printed"][2][:3]) == ("partial", ["b2", "b7", "c5"])
    assert "b2 b8 c5" in match["not_checked"][0]
    assert "b2 b7 c5 f7 b5 b3 f3 d7" in remarks(match)


@pytest.mark.parametrize("chat", ["Your move.", "Hi Bill", "Good Luck", "Ouch", "Bill", "TAYLOR"])
@pytest.mark.parametrize("subject", ["Re: Toils", "Re: [club] our Toils game - your move"])
def test_small_talk_does_not_hide_the_subject(scan, post, chat, subject):
    (match,) = scan(post.mail(post.table(post.rows, title=chat, diagram=False), subject=subject))
    assert (match["game"], match["verdict"]) == ("toils", "legal")


def test_a_line_that_changes_from_mail_to_mail_is_no_title(scan, post):
    words = ["Zounds", "Gadzooks", "Crikey", "Blimey", "Golly", "Egad"]
    texts = [post.table(post.rows[:n], title=word) for n, word in enumerate(words, 1)]
    assert [(m["game"], m["turns"]) for m in scan(post.thread(texts))] == [("toils", 10)]


def test_an_unknown_title_beats_a_stale_subject(scan, post):
    (match,) = scan(post.thread(post.growing(post.rows, title="Snares")))
    assert (match["game"], match["title"], match["verdict"]) == (None, "Snares", "unchecked")
    assert "--game toils" in match["not_checked"][0]


def test_plain_files_merge_only_where_one_carries_another_on(run, post, tmp_path):
    for number, text in enumerate([*post.growing(post.rows), post.table(post.rows)]):
        (tmp_path / f"{number}.txt").write_text(text)
    (tmp_path / "typo.txt").write_text(post.table(post.rows).replace("b7", "b8"))
    for name in ("a.agn", "b.agn"):
        (tmp_path / name).write_text(run("sample", "toils").stdout)
    matches = run("scan", tmp_path, "--json").json["matches"]
    assert [m["source"]["path"].rpartition("/")[2] for m in matches] == [
        *("5.txt", "6.txt", "a.agn", "b.agn", "typo.txt")
    ]


def test_no_known_game_has_a_name_that_passes_for_small_talk():
    names = [name for kind in all_games() for name in (kind.about.name, *kind.about.titles)]
    assert list(filter(is_chat, names)) == []


def test_each_form_of_one_match_in_a_folder_is_a_match(run, fixtures):
    files = [path for path in (fixtures / "inputs").iterdir() if path.suffix != ".md"]
    matches = run("scan", fixtures / "inputs", "--json").json["matches"]
    assert [match["source"]["path"] for match in matches] == sorted(map(str, files))


@pytest.mark.parametrize("headers", [True, False])
def test_a_whole_row_taken_back(scan, post, headers):
    texts = post.growing(post.rows)
    texts.insert(2, post.table([*post.rows[:2], OTHER[0]]))
    mails = post.thread(texts)
    (match,) = scan(mails if headers else b"\n".join(m.split(b"\n\n", 1)[1] for m in mails))
    assert match["verdict"] == "verified"
    assert "has a1 a2 a4 a8 h1 h2 h3 h8 in row 3" in remarks(match)


def test_lines_of_prose_that_open_with_a_year_do_not_grow_into_a_match(scan, post):
    lines = ["1997 c3", "1997 c3 e5", "1997 c3 e5 d4"]
    assert scan([post.mail(f"That was the opening we played in\n{line}\n") for line in lines]) == []


def test_an_opening_goes_to_the_match_with_its_title(scan, post):
    titled = post.growing(post.rows, title="Snares")
    mails = [post.mail(titled[0], 1), *post.thread(titled[1:], 10)]
    mails += post.thread(post.growing([post.rows[0], *OTHER], title="")[1:], 2)
    assert [m["date"] for m in scan(mails) if m["title"] == "Snares"] == ["2011.03.01"]


@pytest.mark.parametrize("title", ["Toils {}", "Toils game {}", "TOILS, game #{}"])
def test_game_numbers_part_two_matches_that_open_alike(scan, post, title):
    mails = post.thread(post.growing(post.rows, title=title.format(3)))
    mails += post.thread(post.growing(post.rows[:3], title=title.format(4)), first_day=10)
    matches = scan(mails)
    assert spans(matches) == [(10, "01", "06"), (6, "10", "12")]
    assert [match["game"] for match in matches] == ["toils", "toils"]
