"""A match that does not follow a published rule says so, however it came to be read that way."""

import pytest

from notation.reading import read_text
from replay.games import find_game
from replay.rules.options import Option
from replay.verify.match import Settings, verify_transcript


def remarks(tags, moves, **options):
    (transcript,) = read_text(f'[Format "1"]\n{tags}\n\n{moves}\n', "made-up.agn")
    return verify_transcript(transcript, Settings(options=options)).remarks


def test_a_stored_or_given_option_is_reported_alike():
    game, moves = '[Game "caduceus"]', "1. h1-g1>g2"
    stored = remarks(f'{game}\n[Options "extremes=free"]', moves)
    assert stored == remarks(game, moves, extremes="free")
    assert stored == (
        "this match does not follow the published rule that a snake's head may not come beside "
        "its tail (extremes=free)",
    )
    assert remarks(game, moves) == ()


@pytest.mark.parametrize(
    ("options", "setup", "words"),
    [
        ({"turns": "12*"}, {}, "successive turns have 1, 1, 1"),
        ({"swap": 1}, {}, "the players keep their sides"),
        ({"size": 9}, {}, "the board has 13 cells along each side"),
        ({}, {"P1": "a1", "P2": "b2"}, "the starting position"),
    ],
)
def test_each_kind_of_departure(options, setup, words):
    (said,) = find_game("dispatch")(options, setup).departures()
    assert words in said


def test_another_spelling_of_the_published_game_is_no_departure():
    game = find_game("dispatch")({"turns": "11*"}, {"P1": "k11,c3", "P2": "k3,c11"})
    assert list(game.departures()) == []


def test_an_option_that_lifts_a_rule_is_not_fitted_without_a_sign():
    with pytest.raises(ValueError, match="needs a sign"):
        Option("ko", "on", "", ("on", "off"), fitted=True, published="a ko is not retaken")


def test_it_is_no_departure_for_the_other_army_to_open():
    assert list(find_game("quadraphages")({}, {"P1": "a7,i3", "P2": "c1,g9"}).departures()) == []


def test_unless_the_text_gives_the_first_player_an_army():
    (said,) = find_game("tricouleur")({"opener": "other"}).departures()
    assert "the marked army is the first player's" in said


@pytest.mark.parametrize(
    ("game_id", "words", "faithful"),
    [
        ("medusa", "the board is 8 by 8", {"size": 8}),
        ("linchen", "turns have 2, 2, 2", {"turns": "2*"}),
        ("four-couleur", "turns have 2, 2, 2", {"turns": "2*"}),
    ],
)
def test_a_usual_value_that_is_not_the_texts_is_reported_too(game_id, words, faithful):
    (said,) = find_game(game_id)().departures()
    assert words in said
    assert list(find_game(game_id)(faithful).departures()) == []


def test_a_sequence_that_we_inferred_is_not_called_published():
    assert list(find_game("tromazons")({"turns": "1*"}).departures()) == []


def test_a_swap_that_the_rules_do_not_offer_is_a_departure_only_where_it_is_taken():
    game = '[Game "blockdance"]'
    (said,) = remarks(game, "1. w12=2,y12 2. swap")
    assert "the players keep their sides" in said
    assert remarks(game, "1. w12=2,y12") == ()
