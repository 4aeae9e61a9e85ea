import docx
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

from tests.documents import ONE_TOILS, TOILS, docx_of, odt_of, rtf_of, saved, summary, zip_of

LINES = TOILS.splitlines()
CELLS = [["", "Bill-O", "João-X"], *([row[:2], row[5:16], row[21:]] for row in LINES[4:10])]
BOARD = "\n".join(LINES[10:])


@pytest.mark.parametrize(
    "name",
    [
        "archive.docx",
        "archive.odt",
        "archive.rtf",
        "archive.pdf",
        "proportional.pdf",
        "webmail.pdf",
    ],
)
def test_a_printed_archive_merges_like_a_mailbox(run, fixtures, name):
    matches = run("scan", fixtures / "documents" / name, "--json").json["matches"]
    assert [(m["game"], m["turns"], m["date"], m["end_date"] or m["date"]) for m in matches] == [
        ("loopy", 8, "2011.03.01", "2011.03.03"),
        ("loopy", 11, "2011.03.04", "2011.03.06"),
        ("toils", 10, "2011.03.07", "2011.03.07"),
    ]
    assert {(m["verdict"], *m["players"]) for m in matches} == {("verified", "Bill", "João")}


@pytest.mark.parametrize("write", [docx_of, odt_of, rtf_of])
def test_typed_lines(read, write):
    assert summary(read(write(TOILS)).matches) == ONE_TOILS


def docx_table():
    document = docx.Document()
    document.add_heading("Toils")
    for row, texts in zip(document.add_table(len(CELLS), 3).rows, CELLS, strict=True):
        for cell, text in zip(row.cells, texts, strict=True):
            cell.text = text
    document.add_paragraph(BOARD)
    return saved(document)


def odt_table():
    cell = "<table:table-cell><text:p>{}</text:p></table:table-cell>".format
    rows = "".join(f"<table:table-row>{''.join(map(cell, r))}</table:table-row>" for r in CELLS)
    return odt_of(BOARD, f"<text:h>Toils</text:h><table:table>{rows}</table:table>")


def rtf_table():
    rows = (r"\trowd\intbl " + "".join(rf"{text}\cell " for text in r) + r"\row " for r in CELLS)
    return rtf_of(f"Toils\n{''.join(rows)}\\pard {BOARD}")


@pytest.mark.parametrize("write", [docx_table, odt_table, rtf_table])
def test_moves_in_a_real_table(read, write):
    assert summary(read(write()).matches) == ONE_TOILS


def test_row_numbers_that_word_made_into_a_list(read):
    document = docx.Document()
    document.add_paragraph("\n".join(LINES[:4]))
    for row in LINES[4:10]:
        document.add_paragraph(row[5:], "List Number")
    document.add_paragraph(BOARD)
    assert summary(read(saved(document)).matches) == ONE_TOILS


def test_tracked_changes_are_read_as_accepted(read):
    document = docx.Document()
    paragraph = document.add_paragraph(TOILS.partition("c5 f7")[0])
    for tag, text in (("del", "<w:delText>h1</w:delText>"), ("ins", "<w:t>c5</w:t>")):
        paragraph._p.append(parse_xml(f"<w:{tag} {nsdecls('w')}><w:r>{text}</w:r></w:{tag}>"))
    paragraph.add_run(" f7" + TOILS.partition("c5 f7")[2])
    assert summary(read(saved(document)).matches) == ONE_TOILS


def test_a_page_break_in_a_table_parts_nothing_and_gives_the_page(read):
    text = TOILS.replace("e4 e7", "c6 e7")
    document = docx.Document()
    document.sections[0].footer.paragraphs[0].text = "7. h1 h2"
    for line in text.splitlines():
        document.add_paragraph(line).paragraph_format.page_break_before = line.startswith("4.")
    for data in (saved(document), rtf_of(text.replace("4. ", "\\page 4. "))):
        (match,) = read(data).matches
        assert (match["turns"], match["source"]["page"], match["findings"][0]["page"]) == (10, 1, 2)


def test_rtf_names_in_unicode_and_in_a_fonts_code_page(read):
    text = TOILS.replace("João", r"\u321?ukasz").replace("Bill", r"{\f1 \'c8\'e2\'e0\'ed}")
    data = rtf_of(text).replace(b"Courier;}", rb"Courier;}{\f1\fcharset204 Arial;}")
    assert read(data).matches[0]["players"] == ["Иван", "Łukasz"]


def test_rtf_that_is_cut_short_is_read_and_reported(read):
    result = read(rtf_of(TOILS)[:-1])
    assert summary(result.matches) == ONE_TOILS
    assert "cut short" in result.stderr


COMPOUND = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(600)


@pytest.mark.parametrize(
    ("data", "advice"),
    [
        (COMPOUND, "an old Word document (.doc)"),
        (COMPOUND + "EncryptedPackage".encode("utf-16-le"), "without its password"),
        (docx_of(TOILS)[:2000], "a damaged zip file"),
        (zip_of({"word/document.xml": "<a><p></a>"}), "get a new copy"),
        (zip_of({"word/document.xml": "<a/>", "word/media/1.png": "x"}), "through OCR"),
        (zip_of({"word/document.xml": '<!DOCTYPE a [<!ENTITY b "c">]><a/>'}), "XML entities"),
        (zip_of({"word/document.xml": "<a>" * 300}), "nested past the limit"),
        (b"{\\rtf1" + b"{" * 300, "nested past the limit"),
        (zip_of({"xl/workbook.xml": "<a/>"}), "an Excel workbook, which is not read"),
        (b"!BDN" + bytes(600), "an Outlook mailbox, which is not read"),
        (b"7z\xbc\xaf\x27\x1c" + bytes(60), "a 7-Zip archive, which is not read"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_unreadable_file_gets_one_line_that_says_what_to_do(read, data, advice):
    result = read(data)
    (line,) = result.stderr.splitlines()
    assert advice in line
    assert result.exit_code == 2
