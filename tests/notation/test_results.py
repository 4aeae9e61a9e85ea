"""The grammar of results."""

import pytest

from notation.results import statements_in


def told(text):
    return [(said.kind, *said.who, *filter(None, [said.value])) for said in statements_in(text)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("resign", [("resigns",)]),
        ("Bill gives up", [("resigns", "Bill")]),
        ("I resign, well played!", [("resigns", "I")]),
        ("Desisto", [("resigns", "I")]),
        ("& wins", [("wins",)]),
        ("O wins", [("wins", "O")]),
        ("O venceu", [("wins", "O")]),
        ("O João ganhou", [("wins", "João")]),
        ("Ganha o X.", [("wins", "X")]),
        ("*** O WINS ***", [("wins", "O")]),
        ("Ganha o B.", [("wins", "B")]),
        ("Ganhaste!", [("wins", "you")]),
        ("A win for White", [("wins", "White")]),
        ("The winner is Bill", [("wins", "Bill")]),
        ("The second player has lost", [("loses", "second")]),
        ("O perdeu", [("loses", "O")]),
        ("Draw agreed", [("draw",)]),
        ("Empate", [("draw",)]),
        ("0 - 1", [("score", "0-1")]),
        ("½-½", [("score", "1/2-1/2")]),
        ("Bill resigns 1-0", [("resigns", "Bill"), ("score", "1-0")]),
        ("Black wins 52-46", [("wins", "Black"), ("count", "52-46")]),
    ],
)
def test_a_statement_is_read(text, expected):
    assert told(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "If you play c3, Bill wins",
        "Should I resign?",
        "Black would have won",
        "I lost your mail",
        "The first to join his edges wins",
        "Please draw the board again",
        "pages 12-14",
    ],
)
def test_a_condition_a_question_or_other_talk_claims_nothing(text):
    assert told(text) == []


def test_a_win_over_somebody_names_both():
    (said,) = statements_in("João beat Bill")
    assert (said.who, said.rival) == (("João",), "Bill")


@pytest.mark.parametrize(
    ("text", "how"),
    [("& wins", "win"), ("& wins next", ""), ("Bill won by resignation", "resignation")],
)
def test_only_an_unqualified_win_is_claimed_on_the_board(text, how):
    assert statements_in(text)[0].how == how
