import pytest

from notation.reading import read_text
from tests.finding import matches_at

ROWS = [(n, f"a{n} b{n}") for n in range(1, 7)]
TABLE = "".join(f"{n}. {moves}\n" for n, moves in ROWS)
BOARD = "a b c\n. x .  3\no . .  2\n. . x  1\n"


def read(text):
    return list(read_text(text, "x"))


def one(text):
    (transcript,) = read(text)
    return transcript


def rows(transcript):
    return [(row.label, " ".join(word.text for word in row.words)) for row in transcript.rows]


def notes(transcript):
    return [note.text for note in transcript.notes]


def test_every_form_of_the_toils_match_reads_alike(fixtures):
    (plain,) = matches_at(fixtures / "inputs" / "plain.txt")
    paths = [p for p in (fixtures / "inputs").iterdir() if p.suffix in (".txt", ".html")]
    paths = [path for path in paths if not path.name.startswith("bad-")]
    assert len(paths) == 16
    for path in paths:
        (match,) = matches_at(path)
        assert rows(match)[1:] == rows(plain)[1:], path.name
        assert [label.text for label in match.labels] == ["Bill-O", "João-X"], path.name
        assert (match.titles[0].text, match.titles[0].kind) == ("Toils", "heading"), path.name
        (diagram,) = match.diagrams
        assert diagram.after_rows == 6
        assert [(row.label, row.text.strip()) for row in diagram.rows] == [
            (row.label, row.text.strip()) for row in plain.diagrams[0].rows
        ], path.name


@pytest.mark.parametrize(
    "text",
    [
        "1. a1 b1   3. a3 b3   5. a5 b5\n2. a2 b2   4. a4 b4   6. a6 b6\n",
        "1  a1 b1   4  a4 b4\n2  a2 b2   5  a5 b5\n3  a3 b3   6  a6 b6\n",
        "1. a1 b1 | 4. a4 b4\n2. a2 b2 | 5. a5 b5\n3. a3 b3 | 6. a6 b6\n",
        "1. a1 b1 2. a2 b2 3. a3 b3\n4. a4 b4 5. a5 b5 6. a6 b6\n",
        TABLE.replace(" ", "__"),
        TABLE.replace(" ", "_"),
        TABLE.replace(". ", "."),
        TABLE.replace(". ", " - "),
        "".join(f"({n}) {moves}\n" for n, moves in ROWS),
        TABLE.replace("4. ", "4"),
        "".join(f": {line}\n" for line in TABLE.splitlines()),
        "".join(f"{'> ' * (n < 6)}{n}. {moves}\n" for n, moves in ROWS),
        "<ol>" + "".join(f"<li>{moves}" for _, moves in ROWS) + "</ol>",
        "<table>" + "".join(f"<tr><td>{n}.<td>a{n}<td>b{n}" for n, _ in ROWS) + "</table>",
    ],
)
def test_layouts_give_the_same_rows(text):
    assert rows(one(text)) == ROWS


def test_numbers_among_moves_do_not_open_a_block():
    text = "_Bo_______Jx_\n1. a1b1  3  c1d1\n2. a2b2  4  c2d2\n"
    assert rows(one(text)) == [(1, "a1b1 3 c1d1"), (2, "a2b2 4 c2d2")]


def test_labels_stay_as_printed_and_nothing_is_skipped():
    text = "0. J starts: e5\n1. a1 b1\n   c1 d1\n2. ...(six captures )\n9. a9 b9\n9. c9 d%9\n"
    match = one(text + "10 resign\n")
    assert [row.label for row in match.rows] == [0, 1, 2, 9, 9, 10]
    assert [word.text for word in match.rows[1].words] == ["a1", "b1", "c1", "d1"]
    assert [row.label for row in match.alternatives[0].rows] == [0, 1, None, 2, 9, 9, 10]
    assert [word.text for word in match.rows[2].words] == ["...", "(six captures )"]


def test_a_reply_inside_a_table_is_kept_as_a_note():
    match = one(TABLE.replace("4.", "That was a nasty surprise\n4."))
    assert rows(match) == ROWS
    assert notes(match) == ["That was a nasty surprise"]
    assert "line 4" in match.remarks[0]


def test_two_matches_side_by_side():
    text = "".join(f"{n}. {moves}     {n}. c{n} d{n}\n" for n, moves in ROWS)
    left, right = read(text)
    assert rows(left) == ROWS
    assert rows(right)[0] == (1, "c1 d1")


@pytest.mark.parametrize("layout", ["{board}   {row}", "{row}     {board}"])
def test_a_board_beside_the_moves(layout):
    lines = [layout.format(board=". x . o .", row=f"{n}. {moves}") for n, moves in ROWS]
    match = one("\n".join(lines))
    assert rows(match) == ROWS
    (diagram,) = match.diagrams
    assert [row.text.strip() for row in diagram.rows] == [". x . o ."] * 6
    assert diagram.after_rows == 6


def test_diagrams_may_interrupt_a_match():
    match = one(f"{TABLE}\n{BOARD}\n7. a7 b7\n8. resign\n\n{BOARD}")
    assert [diagram.after_rows for diagram in match.diagrams] == [6, 8]


def test_analysis_after_a_match_is_left_out_with_a_remark():
    match = one(f"{TABLE}\n{BOARD}\nNow o would have a winning line:\n\n7. a7 b7\n\n{BOARD}")
    assert rows(match) == ROWS
    assert len(match.diagrams) == 1
    assert "analysis" in match.remarks[0]


def test_boards_printed_first_stay_with_their_own_tables():
    matches = read(f"{BOARD}\n{TABLE}\n{BOARD.replace('x', 'X')}\n{TABLE.replace('a', 'c')}")
    assert [diagram.stands for diagram in matches[0].diagrams] == ["next", "beyond"]
    assert matches[1].diagrams[-1].rows[0].text == ". X ."


def test_growing_copies_are_one_match():
    header = "_Bo___Jx_\n"
    match = one(f"{header}1. a1 b1\n2. a2\n\n{BOARD}\n{header}{TABLE}\n{BOARD}")
    assert rows(match) == ROWS
    assert [(d.after_rows, d.after_words) for d in match.diagrams] == [(2, 1), (6, None)]


def test_matches_that_only_share_an_opening_stay_apart():
    assert len(read(f"{TABLE}\n{TABLE.replace('b6', 'c6')}")) == 2


def test_a_list_in_a_paragraph_flows_and_keeps_a_garbled_move():
    match = one("Moves: a1 b1, a2 b2, a3 b%, a4 b4 / a5 b5, a6 b6, Black resigns.")
    assert match.flowing
    assert rows(match) == [(None, "a1 b1 a2 b2 a3 b% a4 b4 a5 b5 a6 b6 Black resigns")]


@pytest.mark.parametrize(
    "text",
    [
        "1. Play on an 8x8 board.\n2. Black starts at d4.\n3. White may swap.\n4. Five wins.\n",
        "".join(f"{n}. Ann Smith 1-0 Bob Jones\n" for n in range(1, 7)),
        "Some thoughts on the opening follow here.\n1. e4 e5\n2. d4 is then strong for White\n",
        "If Black plays e4 then f4 d4 d2, and after f5: g5 f6 f7 g6 h6 (a ladder).",
        "Set-up: a1 a2 a3 a4 a5 a6 b1 b2 b3 b4 b5 b6",
        "".join(f"{n}  {n * 7}  {n * n}\n" for n in range(1, 9)),
        "".join(f"{n}. {n + 7}x{n + 7} board\n" for n in range(1, 7)),
        "".join(f"{n}. 200{n}-10-01\n" for n in range(1, 7)),
        BOARD,
    ],
)
def test_look_alikes_are_left_alone(text):
    assert read(text) == []


@pytest.mark.parametrize(
    ("header", "labels"),
    [
        ("____BillO_______JoaoX___", ["BillO", "JoaoX"]),
        ("   Bill--O  Joao--X\n   ------- -------", ["Bill--O", "Joao--X"]),
        ("   OOO  XXX (was swapped)", ["OOO", "XXX"]),
        ("Coy Lips\n========", []),
        ("___ O plays odd moves ___", []),
    ],
)
def test_column_headings(header, labels):
    assert [label.text for label in one(f"{header}\n{TABLE}").labels] == labels


def test_notes_go_to_their_own_match():
    first, second = read(f"Initial Ann: c3\n{TABLE}\nAnn wins 4-3\n\nInitial Bob: d4\n{TABLE}")
    assert notes(first) == ["Initial Ann: c3", "Ann wins 4-3"]
    assert notes(second) == ["Initial Bob: d4"]
