from random import Random

import pytest

CELLS = [f"{column}{row}" for column in "abcdefghijk" for row in range(1, 12)]


def match(seed, title="Quax", names=("Ann", "Ben"), end="", turns=10, slip=False):
    cells = Random(seed).sample(CELLS, 41)
    moves = [*cells[:turns], *filter(None, [end]), ""]
    if slip:
        moves[4] = cells[-1]
    rows = [f"{n // 2 + 1:>2}.   {moves[n]:<8}{moves[n + 1]}" for n in range(0, len(moves) - 1, 2)]
    return "\n".join([title, "", f"      {names[0]:<8}{names[1]}", *rows, "", ""])


def mail(body, year=2011, subject="hello", day=1):
    return (
        f"From a@example.org Tue Mar  1 10:00:00 {year}\nFrom: Ann <a@example.org>\n"
        f"To: Ben <b@example.org>\nSubject: {subject}\nDate: {day} Mar {year} 10:00 +0000\n\n{body}"
    )


@pytest.fixture
def stats(run, tmp_path, monkeypatch):
    """The counts of a folder `pages` that holds each text as a file."""
    monkeypatch.chdir(tmp_path)

    def count(*texts):
        (tmp_path / "pages").mkdir()
        for number, text in enumerate(texts):
            (tmp_path / "pages" / f"{number}.txt").write_text(text, "utf-8")
        return run("stats", "pages", "--json").json

    return count


def lost(data):
    return [(gap["title"], gap["missing"], gap["at_least"]) for gap in data["lost"]]


def test_counts_and_the_shares_behind_them(stats, run):
    data = stats(
        mail(match(1, end="resigns"), 2009),
        mail(match(2, names=("Ben", "Ann"), end="resigns", turns=11), 2011),
        mail(match(3, end="resigns", turns=11), 2011),
        match(4, "Zanzibar", ("Black", "White")),
    )
    games = [(g["game"], g["title"], g["matches"], g["first"]) for g in data["by_game"]]
    assert games == [("quax", "Quax", 3, 2), (None, "Zanzibar", 1, 0)]
    assert [tuple(year.values()) for year in data["by_year"]] == [(2009, 1), (2011, 2), (None, 1)]
    assert (data["by_verdict"]["unchecked"], sum(data["by_verdict"].values())) == (1, 4)
    seats = {"matches": 4, "decided": 3, "first": 2, "second": 1, "drawn": 0, "first_share": 0.6667}
    assert (data["by_seat"], data["unnamed"]) == (seats, 1)
    ann, ben = data["by_player"]
    assert (ann["player"], ann["won"], ann["lost"], ann["as_first"]["decided"]) == ("Ann", 1, 2, 2)
    assert (ben["won"], ben["as_first"]["won"], ben["as_second"]["won"]) == (2, 1, 1)
    assert "first won   2 of 3  (67%)" in run("stats", "pages").stdout


def test_a_reprint_counts_once_with_what_either_copy_tells(stats):
    data = stats(match(1, names=("", "")), "1 March 2009\n\n" + match(1), match(2))
    assert (data["found"], data["matches"], data["unnamed"]) == (3, 2, 0)
    assert [[m["id"] for m in group] for group in data["duplicates"]] == [["quax-1", "quax-2"]]


@pytest.mark.parametrize(
    ("texts", "reason"),
    [
        ((match(1), match(1, slip=True)), "9 of 10 turns are the same"),
        ((match(1), match(1, names=("Cy", "Di"))), "the same moves, but other players"),
        ((match(1), match(1, names=("Ben", "Ann"))), "the same moves, but other players"),
    ],
)
def test_a_doubtful_reprint_is_listed_and_counted_apart(stats, texts, reason):
    data = stats(*texts)
    assert (data["matches"], data["duplicates"]) == (2, [])
    assert [pair["reason"] for pair in data["possible_duplicates"]] == [reason]


@pytest.mark.parametrize(
    ("titles", "expected"),
    [
        (["Quax game 1", "Quax game 2"], []),
        (["Quax game 2", "Quax game 5"], [("Quax", [1, 3, 4], 3)]),
        (["Quax [A:3 B:1]"], [("Quax", [1, 2, 3, 4], 4)]),
        (["Quax [A:0 B:0]", "Quax (Ann: 1, Ben: 1)"], [("Quax", [2], 1)]),
        (["Quax\n\nGame 3"], [("Quax", [1, 2], 2)]),
        (["Quax\n\n[A:1 B:1 draws:1]"], [("Quax", [1, 2, 3], 3)]),
        (["Quax game 3", "Quax"], [("Quax", [1, 2], 1)]),
        (["Quax game 2", "ZANZIBAR game 1"], [("Quax", [1], 1)]),
        (["Quax\n\nThis opens as in game 7."], []),
    ],
)
def test_numbers_and_scores_show_what_is_lost(stats, titles, expected):
    assert lost(stats(*(match(seed, title) for seed, title in enumerate(titles)))) == expected


def test_each_pair_has_its_own_series(stats):
    data = stats(match(1, "Quax game 2"), match(2, "Quax game 1", ("Cy", "Di")))
    assert [(gap["players"], gap["missing"]) for gap in data["lost"]] == [(["Ann", "Ben"], [1])]


def test_a_score_is_the_one_that_the_match_began_with(stats):
    start = mail(match(1, "Quax [A:1 B:0]", turns=8))
    end = mail(match(1, "Quax [A:1 B:1]", end="resigns"), day=2)
    assert lost(stats(start + end)) == [("Quax", [1], 1)]


@pytest.mark.parametrize(("subject", "count"), [("Re: Quax game 3", 1), ("Re: Toils game 3", 0)])
def test_a_subject_numbers_only_the_game_that_it_names(stats, subject, count):
    assert len(stats(mail(match(1), subject=subject))["lost"]) == count


def test_an_edition_is_counted_by_the_editors_word(stats, run):
    plain = stats(match(1, "Quax game 3"), match(1), match(2), match(3))
    run("init", "e", "pages", "--by", "Ann")
    for _ in ("read", "remembered"):
        data = run("stats", "e", "--json").json
        assert (data["by_player"], data["matches"], lost(data)) == (
            plain["by_player"],
            3,
            lost(plain),
        )
    run("decide", "e", "quax-2", "--different", "quax-1")
    run("decide", "e", "quax-3", "--date", "1999", "--players", "Cy", "Ben")
    run("decide", "e", "quax-4", "--not-a-match")
    data = run("stats", "e", "--json").json
    assert (data["matches"], data["duplicates"], data["possible_duplicates"]) == (3, [], [])
    assert data["by_year"][0] == {"year": 1999, "matches": 1}
    assert [(p["player"], p["matches"]) for p in data["by_player"]] == [
        ("Ben", 3),
        ("Ann", 2),
        ("Cy", 1),
    ]


def test_the_real_pages(run, shared):
    pages = [shared / "site" / name for name in ("connect6.htm", "moku.htm", "r_g_c/post_54.html")]
    data = run("stats", *pages, "--json").json
    assert [[m["id"] for m in g] for g in data["duplicates"]] == [["connect6-2", "connect6-3"]]
    assert lost(data) == [("Connect6", [1, 2, 3], 3), ("Squirm", [1, 2, 3, 4], 4)]
