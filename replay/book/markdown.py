"""Sets a volume as Markdown with pipe tables, whose figures are files in a folder beside it."""

import re
from collections.abc import Iterable, Iterator
from typing import assert_never
from urllib.parse import quote

from notation.record.prose import Prose, TextSpan
from replay.book import blocks
from replay.book.blocks import BookBlock, Locator, Panel, Volume

_SIGNS = re.compile(r"[\\`*_\[\]<>|&~#$!{}]")
_LIST_MARKER = re.compile(r"^(\d*)([-+=.)])(?=\s|$|[-=])")
_BACKTICKS = re.compile(r"`+")


def book_markdown(volume: Volume, folder: str) -> str:
    parts = [f"# {_escaped(volume.title)}", f"*{_escaped(volume.subtitle)}*"]
    parts += [f"Edited by {_escaped(volume.editor)}"] * bool(volume.editor)
    if lines := blocks.contents(volume):
        entries = (f"{'  ' * (h.level - 1)}- {_link(Locator(h.text, h.anchor))}" for h in lines)
        parts += ["## Contents", "\n".join(entries)]
    parts += _MarkdownWriter(folder, not volume.is_article).parts(volume.blocks)
    return "\n\n".join([*parts, "---", *map(_prose, volume.imprint)]) + "\n"


class _MarkdownWriter:
    def __init__(self, folder: str, deeper: int) -> None:
        self._folder, self._deeper = quote(folder), deeper

    def parts(self, held: Iterable[BookBlock]) -> Iterator[str]:
        return (part for block in held for part in self._block(block) if part)

    def _block(self, block: BookBlock) -> Iterator[str]:
        match block:
            case blocks.Headline(level, text, anchor, byline):
                yield f'<a id="{anchor}"></a>' * bool(anchor)
                yield f"{'#' * (level + self._deeper)} {_escaped(text)}"
                yield _prose(tuple(span._replace(emphasis=True) for span in byline))
            case blocks.Passage(words):
                yield _paragraph(_prose(words))
            case blocks.Bullets(items):
                yield _listed(map(_prose, items))
            case blocks.Verbatim(text):
                fence = _fence(text, 3)
                yield f"{fence}\n{text}\n{fence}"
            case blocks.Illustration([panel], caption):
                yield from (self._image(panel), _prose(caption))
            case blocks.Illustration(panels, caption):
                yield _table([panel.label for panel in panels], [map(self._image, panels)])
                yield _prose(caption)
            case blocks.Tabular(_, head, rows):
                yield _table(list(head), ((_prose(cell, True) for cell in row) for row in rows))
            case blocks.Plate(figure, moves):
                yield from self.parts([figure, moves])
            case blocks.Digression(title, held):
                text = "\n\n".join([_prose(title), *self.parts(held)])
                yield "\n".join(f"> {line}".rstrip() for line in text.split("\n"))
            case blocks.Legend(entries):
                yield _listed(f"{self._term(term)} {_prose(said)}" for term, said in entries)
            case blocks.IndexTerms(terms):
                yield _listed(f"{_escaped(t)}: {'; '.join(map(_link, at))}" for t, at in terms)
            case _:
                assert_never(block)

    def _image(self, panel: Panel) -> str:
        return f"![{_escaped(panel.description)}]({self._folder}/{panel.file})"

    def _term(self, term: Prose | Panel) -> str:
        return self._image(term) if isinstance(term, Panel) else f"{_prose(term)}:"


def _escaped(text: str) -> str:
    return _SIGNS.sub(r"\\\g<0>", text)


def _paragraph(text: str) -> str:
    return _LIST_MARKER.sub(r"\1\\\2", text)


def _fence(text: str, least: int) -> str:
    return "`" * max([least, *(len(run) + 1 for run in _BACKTICKS.findall(text))])


def _prose(words: Prose, in_table: bool = False) -> str:
    return "".join(_span(span, in_table) for span in words).strip()


def _span(span: TextSpan, in_table: bool) -> str:
    """Spaces stay outside the signs of emphasis, which would not work next to them."""
    before, core, after = span.text.partition(span.text.strip() or span.text)
    if not core.strip():
        return span.text
    if span.code:
        fence, pad = _fence(core, 1), " " * ("`" in core)
        core = fence + pad + (core.replace("|", r"\|") if in_table else core) + pad + fence
    else:
        core = _escaped(core)
    stars = "*" * (span.emphasis + 2 * span.strong)
    core = f"{stars}{core}{stars}"
    if span.link:
        core = f"[{core}]({quote(span.link, safe=':/?#@&=+,;%~')})"
    return before + core + after


def _link(place: Locator) -> str:
    return f"[{_escaped(place.text)}](#{place.anchor})"


def _listed(items: Iterable[str]) -> str:
    return "\n".join(f"- {_paragraph(item)}" for item in items)


def _table(head: list[str], rows: Iterable[Iterable[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in (head, ["---"] * len(head), *rows))
