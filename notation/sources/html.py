"""HTML pages, laid out in lines as a browser would with a fixed font."""

import re

from notation.errors import SourceError
from notation.limits import MAX_PAGE_CHARACTERS, MAX_PAGE_LINES, MAX_PAGE_TAGS
from notation.sources.document import Document
from notation.sources.text import unify_line_ends

_OPENING_TAG = re.compile(
    r"\s*<(?:!doctype\s+html|!--|\?xml|(?:html|head|body|meta|title|style|script|div|p|pre|font|span"
    r"|center|table|blockquote|section|article|main|ul|ol|h[1-6]|a|b|strong|tt|code|br|x-html)[\s>])",
    re.IGNORECASE,
)
_LINE_TAG = re.compile(r"<br ?/?>|</(?:br|p|div|tr|li|pre)>", re.IGNORECASE)
_SAMPLE = 4096


def is_html(text: str, name: str = "") -> bool:
    """Whether the text is markup. One that only mentions a tag, or has `<` in its moves, is not."""
    sample = text[:_SAMPLE].lstrip("\ufeff")
    if _OPENING_TAG.match(sample):
        return True
    if name.lower().endswith((".htm", ".html")):
        return bool(_LINE_TAG.search(text))
    breaks = len(_LINE_TAG.findall(sample))
    return breaks >= 3 and 2 * breaks > sample.count("\n")


def html_document(text: str, path: str) -> Document:
    """The visible lines of a page, with its headings, anchors and diagram scripts as marks."""
    from notation.sources.rendering import render  # the HTML parser is slow to import

    if len(text) > MAX_PAGE_CHARACTERS:
        raise SourceError(f"{path}: a page of more than {MAX_PAGE_CHARACTERS:,} characters")
    text = unify_line_ends(text)
    if text.count("\n") > MAX_PAGE_LINES or text.count("<") > MAX_PAGE_TAGS:
        limits = f"{MAX_PAGE_LINES:,} lines or {MAX_PAGE_TAGS:,} tags"
        raise SourceError(f"{path}: a page of more than {limits}")
    return render(text, path)
