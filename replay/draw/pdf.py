"""Sets PDF with Typst, with its fonts embedded: a picture as one vector page, or a document."""

import json
from collections.abc import Mapping
from math import ceil
from typing import Any

import typst

from replay.draw.primitives import Picture, plain
from replay.draw.svg import to_svg
from replay.draw.typeface import font_folders, unusual_signs

POINTS_PER_PIXEL = 0.75

_ONE_PAGE = """
#let data = json("data.json")
#set document(title: data.title)
#set page(width: data.width * 1pt, height: data.height * 1pt, margin: 0pt)
#image("figure.svg", width: 100%, alt: data.title)
"""


def sign_without_font(text: str) -> str:
    """The first that none of our fonts has, or "". Only PDF/A makes Typst tell of it."""
    if not (signs := unusual_signs(text)):
        return ""
    try:
        probe = f"#{json.dumps(' '.join(signs), ensure_ascii=False)}".encode(errors="replace")
        fonts: Any = font_folders(text)
        typst.compile(probe, font_paths=fonts, ignore_system_fonts=True, pdf_standards="a-2b")
    except typst.TypstError as error:
        return next((sign for sign in signs if sign in str(error)), "")
    return ""


def typeset(
    program: str, data: object, files: Mapping[str, str], *, system_fonts: bool = False
) -> bytes:
    """All text reaches the program as `data.json` or in the files, so none can pass for markup.

    Without `system_fonts`, the same input gives the same bytes.
    """
    texts = {**files, "data.json": json.dumps(data, ensure_ascii=False)}
    sources: Any = {name: text.encode(errors="replace") for name, text in texts.items()}
    sources["main.typ"] = f"#set document(date: none)\n{program}".encode()
    pdf: bytes = typst.compile(
        sources,
        format="pdf",
        font_paths=[*font_folders("".join(texts.values()))],
        ignore_system_fonts=not system_fonts,
    )
    return pdf


def to_pdf(picture: Picture) -> bytes:
    width, height = (ceil(length) * POINTS_PER_PIXEL for length in picture[:2])
    data = {"title": plain(picture.description), "width": width, "height": height}
    return typeset(_ONE_PAGE, data, {"figure.svg": to_svg(picture)})
