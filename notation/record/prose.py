"""Emphasis and links in a comment, written as in Markdown. All else in it is plain text."""

import re
from functools import cache
from html import escape
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

_SIGNS = re.compile(r"[\\*_`\[<]")
_BLANK_LINE = re.compile(r"\n\s*\n")
_WEB_ADDRESS = re.compile(r"https?://\S", re.IGNORECASE)
_LONGEST_MARKED_UP = 20_000  # the parser is quadratic in some runs of signs


class TextSpan(NamedTuple):
    """A run of text in one style. `link` is a web address."""

    text: str
    emphasis: bool = False
    strong: bool = False
    code: bool = False
    link: str = ""


Prose = tuple[TextSpan, ...]  # one paragraph


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    class WebLinksOnly(MarkdownIt):
        def validateLink(self, url: str) -> bool:
            return bool(_WEB_ADDRESS.match(url))

    return WebLinksOnly("zero").enable(["emphasis", "link", "autolink", "backticks", "escape"])


def plain_prose(text: str) -> Prose:
    return (TextSpan(" ".join(text.split())),)


def read_prose(text: str) -> Prose:
    text = " ".join(text.split())
    if not _SIGNS.search(text) or len(text) > _LONGEST_MARKED_UP:
        return (TextSpan(text),)
    spans, emphasis, strong, link = [], 0, 0, ""
    for token in _parser().parseInline(text)[0].children or ():
        if token.tag == "em":
            emphasis += token.nesting
        elif token.tag == "strong":
            strong += token.nesting
        elif token.tag == "a":
            link = str(token.attrGet("href") or "")
        elif token.content:
            spans.append(
                TextSpan(token.content, emphasis > 0, strong > 0, token.tag == "code", link)
            )
    return tuple(spans)


def read_paragraphs(comment: str) -> list[Prose]:
    return [read_prose(text) for text in _BLANK_LINE.split(comment) if text.strip()]


def literally(text: str) -> str:
    """A comment that reads as just this text, for words that were not written as markup."""
    if not _SIGNS.search(text) or read_prose(text) == plain_prose(text):
        return text
    return _SIGNS.sub(r"\\\g<0>", text)


def prose_text(prose: Prose) -> str:
    return "".join(span.text for span in prose)


def prose_html(prose: Prose) -> str:
    parts = []
    for span in prose:
        html = escape(span.text)
        for tag, is_set in (("code", span.code), ("em", span.emphasis), ("strong", span.strong)):
            html = f"<{tag}>{html}</{tag}>" if is_set else html
        parts.append(f'<a href="{escape(span.link)}">{html}</a>' if span.link else html)
    return "".join(parts)
