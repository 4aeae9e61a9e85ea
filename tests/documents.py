"""Writes text in the forms that an archive comes in."""

import io
import zipfile
from pathlib import Path
from xml.sax.saxutils import escape

import docx
from reportlab.pdfgen.canvas import Canvas

TOILS = (Path(__file__).parent / "fixtures/inputs/plain.txt").read_text("utf-8")
ONE_TOILS = [("toils", 10, "verified", ["Bill", "João"])]


def summary(matches):
    return [(m["game"], m["turns"], m["verdict"], m["players"]) for m in matches]


def paged(text, length):
    lines = text.splitlines()
    return [lines[start : start + length] for start in range(0, len(lines), length)]


def pdf_of(pages, font="Courier", running=False, draw=None, **options):
    """`pages` are lists of lines. `draw(canvas)` adds to each."""
    file = io.BytesIO()
    canvas = Canvas(file, **options)
    for number, lines in enumerate(pages, 1):
        canvas.setFont(font, 10)
        for index, line in enumerate(lines):
            canvas.drawString(60, 780 - 12 * index, line)
        if running:
            canvas.drawString(60, 810, "Letters about games")
            canvas.drawString(280, 30, str(number))
        if draw:
            draw(canvas)
        canvas.showPage()
    canvas.save()
    return file.getvalue()


def saved(document):
    file = io.BytesIO()
    document.save(file)
    return file.getvalue()


def docx_of(text):
    document = docx.Document()
    for line in text.splitlines():
        document.add_paragraph(line)
    return saved(document)


def odt_of(text, body=""):
    lines = (escape(line).replace(" ", "<text:s/>") for line in text.splitlines())
    body += "".join(f"<text:p>{line}</text:p>" for line in lines)
    content = f'<document xmlns:text="text" xmlns:table="table">{body}</document>'
    return zip_of({"mimetype": "application/vnd.oasis.opendocument.text", "content.xml": content})


def rtf_of(text):
    body = text.replace("ã", r"\'e3").replace("\n", "\\par\n")
    return rf"{{\rtf1\ansi{{\fonttbl{{\f0 Courier;}}}}{{\footer Page 1}}\f0 {body}}}".encode()


def zip_of(files, method=zipfile.ZIP_DEFLATED):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", method) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return file.getvalue()
