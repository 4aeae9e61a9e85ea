"""One input for each kind of misreading, with its right result (model-labelled)."""

import pytest

import replay

TOILS = ("toils", "verified", 10, "second", ("Bill", "João"))


@pytest.fixture
def read(fixtures):
    return lambda name: replay.read(fixtures / "reading" / name)


def outline(match):
    return match.game, match.verdict, match.turns, match.winner, match.players


def standing(match):
    return [(found.kind, found.token) for found in match.findings if not found.follows]


@pytest.mark.parametrize(
    "name",
    [
        *("all-capitals.txt", "bracketed-stone.txt", "fullwidth-colon.txt", "gives-up.txt"),
        *("no-space-before-placeholder.txt", "number-repeated-with-dots.txt"),
        *("reply-on-next-line.txt", "space-before-dot.txt", "remark-between-moves.eml"),
        *("initials.mbox", "last-two-rows.mbox", "quotes-wrapped.mbox", "resign-in-prose.mbox"),
    ],
)
def test_another_layout_of_one_match_changes_nothing(read, name):
    (match,) = read(name)
    assert (outline(match), match.not_checked) == (TOILS, ())


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("short-name.txt", (*TOILS[:4], ("Ian", "Jo"))),
        ("row-zero-beside-ruler.txt", ("gomoku", "verified", 7, "first")),
        ("trailing-plus.txt", ("restricted-connect5", "legal", 5)),
        ("auction-line.txt", ("weituweiqi", "legal")),
        ("thanks-for-your-answer.txt", ("gomoku", "legal", 16)),
        ("one-turn-a-row.txt", (None, "unchecked", 6, "second")),
    ],
)
def test_a_layout_is_read(read, name, expected):
    (match,) = read(name)
    assert outline(match)[: len(expected)] == expected


@pytest.mark.parametrize(
    ("name", "findings"),
    [
        ("result-by-symbol.txt", [("result", "O wins")]),
        ("result-below-table.txt", [("result", "Bill won")]),
        ("second-claim.txt", [("result", "Bill wins")]),
        ("resignation-against-score.txt", [("result", "Bill resigns 1-0")]),
        ("resignation-by-symbol.txt", [("result", "X resigns")]),
        ("two-results.mbox", [("result", "Joao resigns"), ("result", "resign")]),
        ("wrong-note.txt", [("note", "L")]),
        ("names-swapped.txt", [("note", "JoaoX")]),
        ("diagram-after-talk.txt", [("diagram", "q13")]),
        ("diagram-row-lost.txt", [("diagram", "diagram")]),
        ("diagram-stray-dot.txt", [("diagram", "diagram")]),
        ("short-diagram-row.txt", [("diagram", "diagram")]),
        (
            "diagram-row-lost-and-illegal-move.txt",
            [("illegal-move", "s11"), ("diagram", "diagram")],
        ),
    ],
)
def test_a_false_claim_is_found_once_and_all_turns_are_replayed(read, name, findings):
    (match,) = read(name)
    assert (match.verdict, standing(match)) == ("faulty", findings)
    assert len(match.positions) == match.turns + 1 >= 11


@pytest.mark.parametrize(
    ("name", "turns", "said"),
    [
        ("starts-at-row-2.txt", 8, "row 1 is missing"),
        ("newest-move-only.mbox", 10, "after turn 6, which no diagram shows"),
        ("typo-in-last-copy.mbox", 10, "e4 e7 h8 b1"),
    ],
)
def test_what_was_not_checked_is_named(read, name, turns, said):
    (match,) = read(name)
    assert (match.verdict, match.turns) == ("partial", turns)
    assert said in match.not_checked[0]


def test_two_mails_and_their_diagrams_outweigh_a_retyped_move(read):
    (match,) = read("typo-in-last-copy.mbox")
    played = {action for position in match.positions for action in position.played}
    assert "@h7" in played
    assert "@h8" not in played


def test_matches_side_by_side_are_two(read):
    assert [(m.verdict, m.turns) for m in read("side-by-side.mbox")] == [
        ("verified", 10),
        ("verified", 12),
    ]


def test_a_text_record_that_contradicts_itself_is_refused(read):
    with pytest.raises(replay.InputError, match="given as 0-1, but its words mean 1-0"):
        read("text-record-contradicts.txt")
