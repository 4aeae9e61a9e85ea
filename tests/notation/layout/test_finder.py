"""Made-up pages, one for each kind of record or look-alike."""

import pytest

import replay
from notation.reading import read_text

CELLS = "c3 f6 d5 g2 b7 e4 h1 a6 f3 c8 e7 b2 g5 d1 a4 h8 e2 c6 f8 b4 g7 d3 a1 h5".split()  # noqa: SIM905
STEPS = [f"{a}-{b}" for a, b in zip(CELLS, reversed(CELLS), strict=True)]
NUMBERS = [str(7 * n % 19 + 1) for n in range(24)]
SQUARES = [f"{5 * n % 23 + 1}{'x' if n % 5 == 4 else '-'}{5 * n % 23 + 5}" for n in range(24)]
BOARD = "a b c\n. x .  3\no . .  2\n. . x  1\n"


def numbered(moves, form="{n}. {a}   {b}\n", start=1):
    pairs = enumerate(zip(moves[::2], moves[1::2], strict=True), start)
    return "".join(form.format(n=n, a=a, b=b, odd=2 * n - 1, even=2 * n) for n, (a, b) in pairs)


def prose(moves, start=1):
    return numbered(moves, "{n}. {a} {b} ", start)


def page(body, lead_in="Here is a sample game:"):
    return f"<html><h1>Zorbit</h1><p>{lead_in}</p>{body}</html>"


def pre(text):
    return f"<pre>{text}</pre>"


def post(text):
    head = "<div>Zorbit</div><div>Ann Smith</div><div>Posted on Jul 1, 2001</div>"
    return (
        f"<html><title>Discussion Thread</title>{head}<div>\nHello,\n\n{text}\nAnn\n</div></html>"
    )


@pytest.fixture
def scan(run, tmp_path):
    def matches(text):
        path = tmp_path / "page.htm"
        path.write_text(text, encoding="utf-8")
        return run("scan", path, "--json").json["matches"]

    return matches


LETTERS = [cell[0] for cell in CELLS]
PAIRS = [f"({n},{cell[1]})" for n, cell in zip(NUMBERS, CELLS, strict=True)]
SHOTS = [f"{step}/{cell}" for step, cell in zip(STEPS, CELLS, strict=True)]
COLUMNS = [[f"{n}." for n in range(1, 13)], STEPS[::2], STEPS[1::2]]
COMMENTED = (
    "<tr><td>{n}.</td><td>{a}</td><td>{b}</td><td>A long remark on these two moves</td></tr>"
)
RECORDS = {
    "bare numbers": (NUMBERS, page(pre(numbered(NUMBERS)))),
    "letters": (LETTERS, page(pre(numbered(LETTERS)))),
    "letters in a paragraph": (LETTERS, page(prose(LETTERS))),
    "number pairs": (PAIRS, page(pre(numbered(PAIRS)))),
    "unnumbered squares": (SQUARES, page(", ".join(SQUARES) + ". Black wins.")),
    "steps with shots": (SHOTS, page(", ".join(SHOTS))),
    "punctuation": (STEPS, page(numbered(STEPS, "{n}. {a}, {b};<br>"))),
    "a last word": (STEPS, page(prose(STEPS) + "mate.")),
    "a line for each reply": (STEPS, page(pre(numbered(STEPS, "{n}. {a}\n{n}... {b}\n")))),
    "numbered turns": (CELLS, page(pre(numbered(CELLS, "{odd:>3} {a}    {even:>3} {b}\n")))),
    "named movers": (STEPS, page(pre(numbered(STEPS, "{odd}. White: {a}\n{even}. Black: {b}\n")))),
    "bars": (STEPS, page(pre(numbered(STEPS, "{n:>2} | {a} | {b}\n")))),
    "a cell for each column": (
        STEPS,
        page("<table><tr>" + "".join(f"<td>{'<br>'.join(c)}</td>" for c in COLUMNS) + "</table>"),
    ),
    "comments in cells": (STEPS, page(f"<table>{numbered(STEPS, COMMENTED)}</table>")),
    "paragraphs among comments": (
        STEPS,
        page(f"{prose(STEPS[:8])}<p>White is well ahead now.</p>{prose(STEPS[8:], 5)}"),
    ),
    "tables among diagrams": (
        CELLS,
        post(
            "\nThe fight goes to the other side.\n\n".join(
                f"{numbered(CELLS[n : n + 8], start=n // 2 + 1)}\n{BOARD}" for n in (0, 8, 16)
            )
        ),
    ),
    "underscores in a div": (CELLS, post(numbered(CELLS, "{n}._{a}___{b}\n"))),
    "players as a heading": (STEPS, page("<h3>Smith vs Jones</h3>" + prose(STEPS), "")),
    "server help": (
        CELLS,
        "<h1>Help For the Game Of Zorbit</h1><h2>Introduction</h2>" + pre(numbered(CELLS)),
    ),
    "a short game with comments": (
        STEPS[:6],
        page(pre(numbered(STEPS[:6], "{n}. {a}  {b}  very good\n"))),
    ),
}


@pytest.mark.parametrize(("moves", "text"), RECORDS.values(), ids=RECORDS)
def test_a_record_is_found_whole_under_its_title(scan, moves, text):
    (match,) = scan(text)
    assert match["printed"] == [[move] for move in moves]
    assert match["title"] == "Zorbit"


def rows(form, count=8):
    return pre("".join(form.format(n=n, m=n + 11, k=53 - n) + "\n" for n in range(1, count + 1)))


LOOKALIKES = {
    "solution": page(pre(numbered(STEPS)), "White to play and win. Solution:"),
    "supposition": page(prose(STEPS[:14]), "If Black takes the stone instead:"),
    "short line": page(pre(numbered(STEPS[:8])), "In this position Black wins by force:"),
    "line from the middle": page(pre(numbered(STEPS[:10], start=23)), "Ann overlooked this."),
    "openings": page(pre(numbered(CELLS)), "The named openings are:"),
    "legal moves": page("The legal moves are: " + ", ".join(STEPS), "Look at the diagram."),
    "set-up": page("White: " + ", ".join(CELLS), "The pieces stand thus."),
    "scores": page(rows("{n}. {n}-{m}  {k}-{m}", 12), "The scores were:"),
    "shares of a total": page(rows("{n}. {m}-{k}  {k}-{m}", 12), ""),
    "table of numbers": page(rows("{n}. {m}  {k}"), "Longer lines are worth more."),
    "dates": page(rows("{n}. {m}/{n}/03"), ""),
    "percentages": page(rows("{n}. c{n}  {k}%"), ""),
    "user names": page(rows("{n}. smith{m}  {n}/{k}"), ""),
    "program": page(rows("{n}: x{n} = y{m} + z{k};"), ""),
    "key to a board": page(rows("{n}  a{n} b{n} c{n} d{n}"), ""),
    "illustration": page(pre(numbered(STEPS[:6])), "<b>An example</b>"),
    "puzzle further up": page("<p>Look.</p>" + pre(numbered(STEPS[:10])), "Puzzle. Black starts."),
    "judged moves": page(rows("{n}. c{n} loses quickly"), ""),
    "assignments": page(rows("{n}  b[{n}] = m{n} + k{m}"), ""),
    "legend": page(rows("{n}  c{n}: king"), ""),
}


@pytest.mark.parametrize("text", LOOKALIKES.values(), ids=LOOKALIKES)
def test_a_lookalike_is_left_alone(text):
    assert not replay.read_text(text)


@pytest.mark.parametrize(
    "table", ["    Ann     Bob\n" + numbered(STEPS[:8]), numbered([*STEPS[:7], "resigns"])]
)
def test_players_or_a_resignation_outweigh_the_words_above(scan, table):
    (match,) = scan(page(pre(table), "The answer could be this:"))
    assert match["printed"][0] == [STEPS[0]]


def test_padded_and_signed_moves_stay_whole(scan):
    (match,) = scan(page(pre(numbered(CELLS, "{n:>2}. {a}  - {b}    {b} x {a}\n"))))
    assert match["printed"][:2] == [["c3 - f6"], ["f6 x c3"]]


def test_a_sign_after_the_last_move_is_not_who_resigns(scan):
    table = numbered(CELLS[:10], "{n}. x {a} o      o {b} x\n") + "6. x e7 o      resigns\n"
    (match,) = scan(page(pre(table)))
    assert match["printed"][-1] == ["x", "e7", "o"]


def test_a_diagram_above_the_next_match_is_not_this_ones():
    text = f"{numbered(CELLS)}\nHere is another game:\n\n{BOARD}\n{numbered(STEPS)}"
    stands = [[diagram.stands for diagram in match.diagrams] for match in read_text(text, "x")]
    assert stands == [["beyond"], ["next"]]
