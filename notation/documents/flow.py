"""What the readers of word processors' files share: from runs of text to lines, and to pages."""

from collections.abc import Callable, Iterable, Iterator

from notation.sources.cells import Cell, LineDraft, table_lines
from notation.sources.document import Line, Mark
from notation.sources.pages import SourcePage

# A file holds only the page breaks that its last editor noted. Past this, some were not.
_LONGEST_PAGE = 150
_LONGEST_MARK = 200


class Paragraph:
    """Gathers the lines of one paragraph."""

    def __init__(self, is_heading: bool = False) -> None:
        self.is_heading = is_heading
        self._lines = [LineDraft()]
        self._texts: list[str] = []
        self._bold: list[str] = []
        self._later_breaks = 0

    def add(self, text: str, is_bold: bool = False) -> None:
        first, *others = text.split("\n")
        if is_bold:
            self._bold.append(first)
        elif first.strip():
            self._end_bold()
        self._texts.append(first)
        for other in others:
            self.new_line()
            self.add(other, is_bold)

    def new_line(self) -> None:
        self._end_line()
        self._lines.append(LineDraft(breaks=self._later_breaks))
        self._later_breaks = 0

    def new_page(self, is_forced: bool = False) -> None:
        """A break that only fell among a line's words counts from the next line."""
        if is_forced and any(self._texts):
            self.new_line()
        if any(self._texts):
            self._later_breaks += 1
        else:
            self._lines[-1].breaks += 1

    def lines(self) -> list[LineDraft]:
        self.new_line()
        return self._lines if self._lines[-1].breaks else self._lines[:-1]

    def _end_bold(self) -> None:
        if text := " ".join("".join(self._bold).split()):
            self._lines[-1].marks.append(Mark("bold", text[:_LONGEST_MARK], 0))
        self._bold = []

    def _end_line(self) -> None:
        self._end_bold()
        text, self._texts = "".join(self._texts), []
        if text:
            self._lines[-1].parts.append(Line(text, 0))
        if self.is_heading and text.strip():
            self._lines[-1].marks = [Mark("heading", " ".join(text.split())[:_LONGEST_MARK], 0)]


def table(rows: list[list[Cell]]) -> list[LineDraft]:
    for draft in (draft for row in rows for cell in row for draft in cell if draft.parts):
        draft.marks.insert(0, Mark("cell", "", 0))
    return table_lines(rows)


def pages_of(drafts: Iterable[LineDraft], position: Callable[[], int]) -> Iterator[SourcePage]:
    """`position` tells how many of the file's bytes have been read."""
    number: int | None = 1
    lines: list[str] = []
    marks: dict[int, list[Mark]] = {}
    done = 0
    for draft in drafts:
        if draft.breaks or len(lines) >= _LONGEST_PAGE:
            number = number if draft.breaks else None
            yield SourcePage(number, lines, marks, position() - done)
            lines, marks, done = [], {}, position()
            number = number and number + draft.breaks
        if draft.marks:
            marks[len(lines)] = draft.marks
        if draft.parts or not draft.breaks:
            lines.append(draft.text().replace("\r", " ").replace("\f", " "))
    yield SourcePage(None if number == 1 else number, lines, marks, position() - done)
