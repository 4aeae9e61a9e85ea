import time
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from notation.reading import read_text

TABLE = "".join(f"{n}. a{n} b{n}\n" for n in range(1, 7))
PIECES = [
    *(
        "\n",
        "\n",
        "\n\n",
        " ",
        "   ",
        "\t",
        "1.",
        "2.",
        "3",
        "11.",
        "a1",
        "b2 c3",
        ". . x",
        "|",
        ">",
    ),
    *(":", "__", "(", ")", "abcdefg", "a b c", "resign", "Toils", "===", "/", "=20", "=\n", "…"),
    *("\x1b[31m", "\u202e", "&#27;", "&#x202e;", "<b>", "</b>", "<br>", "<td>", "<tr>", "<pre>"),
    *("<a name=x>", "<h1>", "</h1>", "<li>", "<![", TABLE, "1. a1 b1", "\n2. a2", ". x .\n" * 3),
]


@settings(max_examples=300)
@given(st.sampled_from(["x\n", "<html>"]), st.lists(st.sampled_from(PIECES), max_size=40))
def test_any_text_is_read_without_error_or_control_codes(start, pieces):
    for match in read_text(start + "".join(pieces), "x"):
        assert all(row.words for row in match.rows)
        assert all(row.shown[w.x :].startswith(w.text) for row in match.rows for w in row.words)
        texts = [row.shown for row in match.rows]
        texts += [item.text for item in (*match.notes, *match.titles, *match.labels)]
        texts += [row.text for diagram in match.diagrams for row in diagram.rows]
        assert not {unicodedata.category(c) for c in "".join(texts)} & {"Cc", "Cf"}


@pytest.mark.parametrize("unit", [".", "1", ">", "_", "(", " ", "\t", ". ", "1. ", "|"])
def test_a_megabyte_of_one_thing_neither_hangs_nor_hides_a_match(unit):
    started = time.process_time()
    (match,) = read_text(unit * (999_000 // len(unit)) + "x\n\n" + TABLE, "x")
    assert len(match.rows) == 6
    assert time.process_time() - started < 10


@pytest.mark.parametrize(
    ("text", "item"),
    [
        ("x" * 1_000_001, "a line of more than"),
        (">" * 101 + " 1. a1", "a line quoted more than"),
        ("".join(f"{n}. {'a1 ' * 100}\n" for n in range(1, 102)), "a match of more than"),
        (". . .\n" * 300, "a board of more than"),
    ],
    ids=["line", "quoting", "match", "board"],
)
def test_an_item_past_a_limit_is_named_and_skipped(text, item, caplog):
    (match,) = read_text(f"{text}\n\nToils\n\n{TABLE}", "x")
    assert len(match.rows) == 6
    assert f"x:1: skipped {item}" in caplog.text
