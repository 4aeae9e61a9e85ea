import io
import os

import pypdfium2
import pytest
from PIL import Image
from reportlab.lib.utils import ImageReader

from notation.documents import confined, pdf
from notation.reading import pieces_of
from tests.documents import ONE_TOILS, TOILS, paged, pdf_of, summary

LINES = TOILS.splitlines()


def text_of(data, jobs=1):
    return b"".join(piece.data for piece in pieces_of(io.BytesIO(data), "x", jobs)).decode()


def filled(text):
    return [line for line in text.splitlines() if line.strip()]


def picture(canvas):
    canvas.drawImage(ImageReader(Image.new("L", (8, 8))), 0, 0, 595, 842)


@pytest.mark.parametrize("font", ["Courier", "Helvetica", "Times-Roman"])
def test_typed_spaces_are_counted_back(font):
    prose = ["Some words on the weather, and then on games of all kinds."] * 4
    text = "\n".join([*prose, "A line with  two spaces and   three.", "", *LINES])
    assert filled(text_of(pdf_of([text.splitlines()], font))) == filled(text)


@pytest.mark.parametrize("length", [3, 5, 6, 7, 9, 12, 15])
def test_a_table_or_board_split_across_pages_is_whole(read, length):
    assert summary(read(pdf_of(paged(TOILS, length), running=True)).matches) == ONE_TOILS


@pytest.mark.parametrize("by_column", [False, True])
def test_cells_in_a_proportional_font_become_columns(read, by_column):
    rows = [["", "Bill-O", "João-X"], *([r[:2], r[5:16], r[21:]] for r in LINES[4:10])]
    cells = [(column, row, text) for row, own in enumerate(rows) for column, text in enumerate(own)]

    def draw(canvas):
        for column, row, text in sorted(cells) if by_column else cells:
            canvas.drawString((60, 91, 187)[column], 750 - 12 * row, text)

    (match,) = read(pdf_of([["Toils"]], "Helvetica", draw=draw)).matches
    assert summary([match]) == [("toils", 10, "legal", ["Bill", "João"])]


def test_a_watermark_is_left_out(read):
    def draw(canvas):
        canvas.rotate(45)
        canvas.drawString(580, 420, "DRAFT c3")

    assert summary(read(pdf_of([LINES], draw=draw)).matches) == ONE_TOILS


def test_a_finding_gives_its_page(read, run, tmp_path):
    pages = paged(TOILS.replace("e4 e7", "c6 e7"), 6)
    (match,) = read(pdf_of([["Dear Bill,"], *pages], running=True)).matches
    assert (match["source"]["page"], match["findings"][0]["page"]) == (2, 3)
    assert "(page 3) Toils, turn 9" in run("verify", tmp_path / "source").stdout


@pytest.mark.parametrize("jobs", [1, 2])
def test_what_is_set_aside_gives_its_page(run, tmp_path, jobs):
    pages = [LINES, ["Dear Bill,"], ["See trmph.com/hex/game/lg-123 for more."]]
    (tmp_path / "a.pdf").write_bytes(pdf_of(pages))
    result = run("scan", tmp_path / "a.pdf", "--json", "--jobs", str(jobs))
    assert result.json["set_aside"][0]["reason"].endswith("(page 3)")


WIDE = "  . o . x . . o .  {}   and here is a long remark beside the board, that runs on:"


@pytest.mark.parametrize("length", [2, 9])
def test_a_wrapped_row_is_joined_even_from_the_next_page(length):
    lines = [WIDE.format(1), WIDE.format(2), "Y PS", WIDE.format(3)]
    text = text_of(pdf_of(paged("\n".join(lines), length)))
    assert [line[-9:] for line in filled(text)] == [" runs on:", "on:  Y PS", " runs on:"]


@pytest.mark.parametrize(
    "below",
    ["  x   .   x o x .  3", "5 . 1 . . 2 4 .  3", "  +---+---+---+", "3 c11<g11e13", "To: Ben"],
)
def test_the_next_row_is_not_taken_for_the_rest_of_a_full_one(below):
    above = WIDE.format(2) if below[0] != "3" else "2" + " a1<b2c3  " * 8
    lines = [WIDE.format(1), above, below, WIDE.format(4)]
    assert len(filled(text_of(pdf_of([lines])))) == 4


@pytest.mark.parametrize(
    ("end", "rest", "joined"),
    [
        ("l4  --", "forced", "l4  --  forced"),
        ("l4   -", "-", "l4   --"),
        ("m3  1-", "0 (93-76)", "m3  1-0 (93-76)"),
        ("m3 (x-", "pieces: c3)", "m3 (x-pieces: c3)"),
        ("k4 BJB", "N:", "k4 BJBN:"),
    ],
)
def test_a_word_is_joined_only_where_the_break_cut_it(end, rest, joined):
    lines = [f"      14  {'a1 b2   ' * 8}{end}", rest]
    assert [line[-len(joined) :] for line in filled(text_of(pdf_of([lines])))] == [joined]


def test_a_row_that_breaks_after_an_empty_cell_is_joined():
    rows = ["  . o . x . .  1. ----", f"  j5 {'h9   q6  ' * 6}".strip(), "  . . x . o .  2. h7  n7"]
    assert len(filled(text_of(pdf_of([rows])))) == 2


def test_a_row_that_repeats_a_number_is_a_row():
    lines = [f"{number}.  {'a1b2 Tc3    ' * 4}" for number in (39, 40, 40, 41)]
    assert len(filled(text_of(pdf_of([lines])))) == 4


def test_a_running_header_may_open_with_a_bare_date(read):
    pages = [
        ["12/25/09", f"11:06:54      letters.txt      {number}", *page]
        for number, page in enumerate(paged(TOILS, 6), 1)
    ]
    assert summary(read(pdf_of(pages)).matches) == ONE_TOILS


def test_a_bold_title_of_one_word_is_not_taken_for_a_fixed_font():
    def draw(canvas):
        canvas.setFont("Helvetica-Bold", 10)
        canvas.drawString(60, 800, "Amazons")

    (piece,) = pieces_of(io.BytesIO(pdf_of([LINES[1:]], draw=draw)), "x")
    assert [(mark.kind, mark.text) for mark in piece.marks] == [("bold", "Amazons")]


def test_a_finding_in_an_earlier_mail_gives_its_page(read):
    def mail(day, rows, board):
        header = ["From: ann@example.org", f"Date: {day} March 2009 10:00", "Subject: our game", ""]
        ruler = ["    a b c d e"]
        drawn = [f" {number}  {' '.join(row)}" for number, row in enumerate(board.split(), 1)]
        return [*header, "Gomoku", "", "    Ann  Ben", *rows, "", *ruler, *drawn]

    rows = ["1.  a1   b2", "2.  c1   d2", "3.  e1   c3", "4.  a5   b5"]
    pages = [
        mail(3, rows[:3], "x.x.x .o.o. ..o.. ....x ....."),
        ["Nothing but words."],
        mail(4, rows, "x.x.x .o.o. ..o.. ..... xo..."),
    ]
    (match,) = read(pdf_of(pages)).matches
    assert (match["source"]["page"], [f["page"] for f in match["findings"]]) == (3, [1])


def test_rows_cut_in_mid_word_are_joined_without_a_gap():
    rows = [f"{n}.  {'a1 b2   ' * 9}{end}" for n, end in enumerate(["W9>V", "E9.."], 1)]
    lines = [rows[0], "10  c3", rows[1], ".C9  d4", "3.  resign"]
    assert [line[-12:] for line in filled(text_of(pdf_of([lines])))][:2] == [
        "  W9>V10  c3",
        " E9...C9  d4",
    ]


@pytest.mark.parametrize("method", [confined.START_METHOD, "spawn"])
def test_the_text_is_the_same_on_several_cores(monkeypatch, method):
    data = pdf_of(paged(TOILS * 12, 5), running=True)
    alone = text_of(data)
    monkeypatch.setattr(pdf, "_FEWEST_IN_BATCH", 25)
    monkeypatch.setattr(confined, "START_METHOD", method)
    assert text_of(data, jobs=2) == alone
    assert alone.count("resign") == 12


@pytest.mark.parametrize(
    ("data", "advice"),
    [
        (pdf_of([[], []], draw=picture), "a scan without text; run it through OCR"),
        (pdf_of([["Scanned on Monday"]], draw=picture), "a scan without text"),
        (pdf_of([LINES], encrypt="secret"), "an encrypted PDF; open it with its password"),
        (pdf_of([LINES])[:300], "a damaged PDF; get a new copy"),
        (pdf_of([[]]), "a PDF that is empty"),
    ],
    ids=["scan", "stamped scan", "encrypted", "damaged", "empty"],
)
def test_an_unreadable_pdf_gets_one_line_that_says_what_to_do(read, data, advice):
    result = read(data)
    (line,) = result.stderr.splitlines()
    assert advice in line
    assert result.exit_code == 2


def test_scanned_pages_among_others_are_named(read):
    def draw(canvas):
        if canvas.getPageNumber() > 1:
            picture(canvas)

    result = read(pdf_of([LINES, [], []], draw=draw))
    assert summary(result.matches) == ONE_TOILS
    assert "pages 2-3: a scan without text" in result.stderr


@pytest.mark.skipif(confined.START_METHOD != "fork", reason="the worker must inherit the patch")
def test_a_page_that_stops_the_library_costs_only_that_page(read, monkeypatch):
    sheet = pdf._sheet
    monkeypatch.setattr(pdf, "_sheet", lambda page, n: os._exit(1) if n == 2 else sheet(page, n))
    result = read(pdf_of([["Dear Bill,"], ["Lost."], LINES]))
    assert summary(result.matches) == ONE_TOILS
    assert "page 2: damaged, or past the limits" in result.stderr


def test_a_file_enclosed_in_a_pdf_is_read(read):
    document, file = pypdfium2.PdfDocument(pdf_of([["Saved mail"]])), io.BytesIO()
    document.new_attachment("one.txt").set_data(TOILS.encode())
    document.save(file)
    assert summary(read(file.getvalue()).matches) == ONE_TOILS
