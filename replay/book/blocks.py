"""What a book is made of, in any format. A span's link may also be `#` and a heading's anchor."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Literal

from msgspec import Struct

from notation.record.prose import Prose


class Element(Struct, frozen=True, tag=True):
    pass


class Headline(Element, frozen=True):
    """Level 1 is a chapter. Those of levels 1 and 2 that have an anchor are in the contents."""

    level: int
    text: str
    anchor: str = ""
    byline: Prose = ()


class Passage(Element, frozen=True):
    """One that `leads` to the next block stays on its page."""

    words: Prose
    is_small: bool = False
    leads: bool = False


class Bullets(Element, frozen=True):
    items: Sequence[Prose]
    is_small: bool = False


class Verbatim(Element, frozen=True):
    text: str


class Panel(Element, frozen=True):
    """A picture, whose SVG is the volume's `file`. `label` stands under it."""

    file: str
    width: float
    height: float
    description: str
    label: str = ""


class Illustration(Element, frozen=True):
    panels: Sequence[Panel]
    caption: Prose


class Tabular(Element, frozen=True):
    """In the apparatus, the last cell of a row is long, and may be set under the others."""

    role: Literal["moves", "apparatus"]
    head: Sequence[str]
    rows: Sequence[Sequence[Prose]]


class Plate(Element, frozen=True):
    """Moves and the figure that shows them, which no page may part."""

    figure: Illustration
    moves: Tabular


class Digression(Element, frozen=True):
    title: Prose
    blocks: Sequence["BookBlock"]


class Legend(Element, frozen=True):
    """Each term is a word or a picture."""

    entries: Sequence[tuple[Prose | Panel, Prose]]


class Locator(Element, frozen=True):
    text: str
    anchor: str


class IndexTerms(Element, frozen=True):
    entries: Sequence[tuple[str, Sequence[Locator]]]


BookBlock = (
    Headline
    | Passage
    | Bullets
    | Verbatim
    | Illustration
    | Tabular
    | Plate
    | Digression
    | Legend
    | IndexTerms
)


class Volume(Element, frozen=True):
    """`imprint` is the small print: credits, and how the text was made."""

    is_article: bool
    title: str
    subtitle: str
    editor: str
    imprint: Sequence[Prose]
    blocks: Sequence[BookBlock]
    figures: dict[str, str]


def contents(volume: Volume) -> list[Headline]:
    headlines = (block for block in volume.blocks if isinstance(block, Headline))
    return [line for line in headlines if line.anchor and not volume.is_article]


def section(level: int, title: str, blocks: Iterable[BookBlock]) -> Iterator[BookBlock]:
    """Nothing, if there is nothing to put under the title."""
    held = [block for block in blocks if not isinstance(block, Bullets) or block.items]
    if held:
        yield Headline(level, title)
        yield from held
