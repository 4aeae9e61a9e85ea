"""Each short cut must give just what the long way gives."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from notation import turns
from notation.action import STANDARD, WITH_BARE_CELLS
from notation.parser import Notation
from notation.reading import read_text
from notation.rows import parse_row
from notation.schedule import parse_schedule
from notation.shorthand.cells import CELLS
from notation.transcript import Row, Word
from replay.boards import bits, cells_of, many_cells_of
from replay.games import find_game
from replay.verify.history import Trail
from tests.replay.games.conftest import outcome_with


def test_continuations_of_one_trail_keep_apart():
    start = Trail([], 0).then("a")
    first, second = start.then("b"), start.then("c")
    assert (start.turns, first.then("d").turns, second.turns) == (("a",), (*"abd",), (*"ac",))


def has_loop(board, own):
    """By the definition: without some cell's own stone, that cell cannot reach the rim."""
    inner = cells_of(board.everything & ~board.rim)
    return any(not board.group(cell, board.everything & ~own) & board.rim for cell in inner)


@settings(max_examples=60, deadline=None)
@given(st.permutations(range(61)), st.integers(1, 4))
def test_a_loop_is_found_on_the_turn_that_closes_it(cells, size):
    game = find_game("loopy")({"side": 5})
    for start in range(0, len(cells), size):
        own = bits(cells[: start + size])
        won = outcome_with(game, 0, own, bits(cells[start : start + size]))
        assert (won is not None) == has_loop(game.board, own)
        if won:
            break


@settings(max_examples=400, deadline=None)
@given(st.lists(st.sampled_from([*"@-:/~,a1", "c3", "abcd12", "x123", "off"]), max_size=6))
def test_an_action_read_by_its_shape_is_the_action_parsed_in_full(parts):
    text = "".join(parts)
    for notation in (STANDARD, WITH_BARE_CELLS):
        found = notation.attempt(text)
        if found is not None:
            assert found == Notation._build(notation, text)
        else:
            with pytest.raises(Exception, match=r"Unexpected|No terminal"):
                Notation._build(notation, text)


@given(st.integers(0, 2**400))
def test_both_ways_of_listing_a_set_agree(mask):
    assert list(many_cells_of(mask)) == list(cells_of(mask))


def table(*lines):
    rows = []
    for number, line in enumerate(lines):
        starts = [x for x, c in enumerate(line) if c != " " and line[x - 1 : x] in ("", " ")]
        words = tuple(Word(line[x:].split()[0], 1, x + 1, x) for x in starts)
        rows.append(parse_row(Row(number + 1, words, line), number, CELLS))
    return rows


def cut(rows, sequence):
    rhythm = turns.Rhythm(parse_schedule(sequence).size, per_row=2)
    return [([m.text for m in t.moves], t.row, t.column) for t in turns.cut_turns(rows, rhythm)]


WORDS = st.tuples(st.sampled_from(["a1", "a1", "b12", "--"]), st.sampled_from([1, 1, 2, 5]))


@settings(max_examples=200, deadline=None)
@given(st.lists(st.lists(WORDS, min_size=2, max_size=4), max_size=4), st.sampled_from("12"))
def test_a_regular_row_is_cut_where_weighing_every_cut_would(lines, size):
    rows = table(*("".join(word + " " * gap for word, gap in line) for line in lines))
    quick = cut(rows, f"{size}*")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(turns, "_is_regular", lambda *_: False)
        assert quick == cut(rows, f"{size}*")


def test_a_last_row_of_two_short_turns_is_cut_at_the_second_column():
    rows = table("a1        b1 b2", "a2 a3     b3 b4", "a4        b5")
    assert cut(rows, "12*")[-2:] == [(["a4"], 2, 0), (["b5"], 2, 1)]


def test_every_word_of_a_record_keeps_its_place():
    text = '[Game "loopy"]\n\n1. @s11  @u11\n  2. @t10 @v10{why} @p12\n@r12 3. @a11 *\n'
    (transcript,) = read_text(text, "match.agn")
    words = [word for row in transcript.rows for word in row.words if word.text[0] != "{"]
    lines = text.split("\n")
    assert [word.text for word in words] == ["@s11", "@u11", "@t10", "@v10", "@p12", "@r12", "@a11"]
    assert all(lines[word.line - 1].startswith(word.text, word.column - 1) for word in words)


def test_a_record_pasted_from_a_page_may_have_no_break_spaces():
    text = '[First "Ann Lee"]\n[Game "loopy"]\n\n1. @s11 @u11 {so}\n2. @t10 @v10 @p12 @r12\n'
    pasted = text.replace(" ", "\xa0")
    assert list(read_text(pasted, "match.agn")) == list(read_text(text, "match.agn"))
