"""The words under a figure: the game, the turn, the players and their scores."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from replay.draw.palette import INK, RULER
from replay.draw.pieces import Look, cell_stamp
from replay.draw.primitives import Item, Picture, Placed, Text, plain, text_width
from replay.scene import Colour, Scene

_NARROWEST = 420
_COMFORTABLE = 520  # wider figures are printed smaller, so their captions are set larger
_MARGIN = 14
_MOST_LINES = 4
# resvg shapes a text by its first script, so Arabic or Indic words must be texts of their own.
_SHAPED = "[\u0590-\u1cff\u200c\u200d\ufb1d-\ufefc]+"
_SHAPED_RUN = re.compile(f"({_SHAPED}(?: {_SHAPED})* ?)")


class Player(NamedTuple):
    name: str
    side: int
    colours: tuple[Colour, ...]
    tallies: str

    def __str__(self) -> str:
        return f"{self.name}: {self.tallies}" if self.tallies else self.name


class Caption(NamedTuple):
    heading: str = ""
    players: tuple[Player, ...] = ()
    notes: tuple[str, ...] = ()

    def lines(self) -> list[str]:
        return [plain(str(line)) for line in (self.heading, *self.players, *self.notes) if line]


def tallies(scene: Scene, side: int | None) -> str:
    return ", ".join(f"{t.name} {t.value}".strip() for t in scene.tallies if t.side == side)


def player(scene: Scene, side: int, name: str) -> Player:
    """A side may play several colours. One that the other side has too says nothing."""
    if not scene.coloured_sides:
        return Player(name, side, (), tallies(scene, side))
    own = {piece.colour for piece in scene.pieces if piece.side == side and piece.shape != "flag"}
    shared = {piece.colour for piece in scene.pieces if piece.side != side}
    others = sorted(own - shared - set(scene.colours))
    return Player(name, side, (scene.colours[side], *others[:2]), tallies(scene, side))


def captioned(picture: Picture, caption: Caption) -> Picture:
    description = ". ".join(line.removesuffix(".") for line in caption.lines())
    if not description:
        return picture
    width = max(picture.width, _NARROWEST)
    scale = round(max(1, min(width, picture.height * 2.2) / _COMFORTABLE), 2)
    words = _set(caption, width / scale)
    items = (picture.at((width - picture.width) / 2, 0), words.at(0, picture.height, scale))
    return Picture(width, picture.height + words.height * scale, items, description)


def _set(caption: Caption, width: float) -> Picture:
    items: list[Item] = []
    y = 12.0

    def write(text: str, x: float, size: float, colour: str, bold: bool = False) -> None:
        nonlocal y
        for line in _wrap(plain(text), (width - x - _MARGIN) / size / (1.06 if bold else 1)):
            left = x
            for run in filter(None, _SHAPED_RUN.split(line)):
                items.append(Text(left, y, run.strip(), size, colour, bold, "start"))
                left += text_width(run, size)
            y += size * 1.5

    write(caption.heading, _MARGIN, 15, INK, bold=True)
    swatches = max((len(p.colours) for p in caption.players), default=0)
    indent = _MARGIN + (4 + 18 * swatches if swatches else 0)
    for entry in caption.players:
        for index, colour in enumerate(entry.colours):
            swatch = cell_stamp((Look(colour),), "", ())
            items.append(Placed(swatch, _MARGIN + 8 + 18 * index, y, 0.45))
        write(str(entry), indent, 14, INK)
    for note in caption.notes:
        write(note, _MARGIN, 13, RULER)
    return Picture(width, y + 2, tuple(items))


def _wrap(text: str, room: float) -> Sequence[str]:
    lines: list[str] = []
    for word in _words(text, room):
        if lines and text_width(f"{lines[-1]} {word}", 1) <= room:
            lines[-1] += f" {word}"
        elif len(lines) == _MOST_LINES:
            lines[-1] = lines[-1][:-2] + "…"
            break
        else:
            lines.append(word)
    return lines


def _words(text: str, room: float) -> Iterator[str]:
    """A word that is too long for a line is cut."""
    for word in text.split():
        start, used = 0, 0.0
        for index, character in enumerate(word):
            used += text_width(character, 1)
            if used > room:
                yield word[start:index]
                start, used = index, text_width(character, 1)
        yield word[start:]
