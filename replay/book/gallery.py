"""Numbers a book's figures, and keeps their pictures."""

from collections.abc import Sequence

from notation.privacy import without_addresses
from notation.record.prose import Prose
from replay.book.blocks import Illustration, Panel
from replay.book.words import fit_to_print, led_by
from replay.draw.greys import in_greys
from replay.draw.primitives import Picture
from replay.draw.svg import to_svg


class Gallery:
    def __init__(self, black_and_white: bool) -> None:
        self.black_and_white = black_and_white
        self.files: dict[str, str] = {}
        self._count = 0
        self._start = ""

    def is_usual_start(self, picture: Picture) -> bool:
        return _look(picture) == self._start

    def panel(self, name: str, picture: Picture, label: str = "") -> Panel:
        shown = in_greys(picture) if self.black_and_white else picture
        self.files[f"{name}.svg"] = without_addresses(to_svg(shown))
        description = fit_to_print(picture.description or label)
        return Panel(f"{name}.svg", picture.width, picture.height, description, label)

    def figure(self, picture: Picture, caption: Prose) -> Illustration:
        return self.side_by_side([("", picture)], caption)

    def usual_start(self, picture: Picture, caption: Prose) -> Illustration:
        self._start = _look(picture)
        return self.figure(picture, caption)

    def side_by_side(self, pictures: Sequence[tuple[str, Picture]], caption: Prose) -> Illustration:
        self._count += 1
        panels = [
            self.panel(f"figure-{self._count}{letter * bool(label)}", picture, label)
            for letter, (label, picture) in zip("ab", pictures, strict=False)
        ]
        return Illustration(panels, led_by(f"Figure {self._count}.", caption))


def _look(picture: Picture) -> str:
    return to_svg(picture._replace(description=""))
