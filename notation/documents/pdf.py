"""PDF files, a batch of pages at a time on several cores."""

import re
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import closing
from functools import partial
from itertools import groupby, islice
from typing import Any, NamedTuple

import pypdfium2
import pypdfium2.raw as pdfium

from notation.documents.confined import Job, Stopped
from notation.documents.pdf_lines import SetLine, set_lines
from notation.documents.pdf_words import WordReader
from notation.documents.pdf_wrapping import unwrapped
from notation.errors import SourceError
from notation.limits import MAX_DOCUMENT_PAGES, MAX_PDF_PAGE_CHARACTERS, report_skipped
from notation.sources.pages import SourcePage, bodies, opens_paragraph

# Each batch opens the file anew, which frees what the library holds but is slow in a long one.
_FEWEST_IN_BATCH, _MOST_IN_BATCH = 50, 1_000
_MOST_FAILURES = 3
_FEWEST_WORDS = 12  # a scan may be stamped with a few
_SAMPLE_OBJECTS = 200
_WIDEST_INDENT = 200
_NO_LETTER = re.compile(r"[\x00-\x08\x0e-\x1f\ue000-\uf8ff\ufffd]")
_SCAN = "a scan without text; run it through OCR first, as with `ocrmypdf`"
_UNMAPPED = "in fonts that do not say which letters they draw; run it through `ocrmypdf -f`"
_FAILED = "damaged, or past the limits of time and memory; print it to a new PDF"


class _Sheet(NamedTuple):
    """`fault` says why the page, or part of it, could not be read."""

    number: int
    lines: list[str]
    set_lines: list[SetLine]
    fault: str = ""


class Pdf:
    """`source` is the file's name or its content. Raises `SourceError` if it cannot be opened."""

    def __init__(self, source: str | bytes, path: str, size: int) -> None:
        self._source, self._path, self._size = source, path, size
        try:
            with closing(Job(self._counts)) as job:
                ((self.page_count, self.attachment_count),) = job.results()
        except Stopped:
            raise SourceError(f"{path}: a PDF that is {_FAILED}") from None
        if self.page_count > MAX_DOCUMENT_PAGES:
            raise SourceError(f"{path}: past the limit of {MAX_DOCUMENT_PAGES:,} pages; split it")

    def pages(self, jobs: int) -> Iterator[SourcePage]:
        faults: dict[int, str] = {}
        has_text = False
        indenter, last = _Indenter(), ""
        for sheet, lines in _whole_rows(bodies(self._sheets(jobs)), indenter):
            if sheet.fault:
                faults[sheet.number] = sheet.fault
            has_text |= bool(lines) and not sheet.fault
            if lines and opens_paragraph(last, lines[0].text):
                lines.insert(0, SetLine(""))
            last = lines[-1].text if lines else last
            marks = {index: list(line.marks) for index, line in enumerate(lines) if line.marks}
            texts = list(map(indenter.indented, lines))
            yield SourcePage(sheet.number, texts, marks, self._size // self.page_count)
        if not has_text and (faults or not self.attachment_count):
            fault = next(iter(faults.values()), "empty")
            raise SourceError(f"{self._path}: a PDF that is {fault}")
        for fault in dict.fromkeys(faults.values()):
            pages = _listed([number for number, own in faults.items() if own == fault])
            report_skipped(self._path, None, f"{pages}: {fault}")

    def attachments(self) -> Iterator[tuple[str, bytes]]:
        """A mailer that saves a folder as one PDF encloses each mail as a file."""
        if not self.attachment_count:
            return
        try:
            with closing(Job(self._attached)) as job:
                yield from job.results()
        except Stopped:
            report_skipped(self._path, None, f"an enclosed file and those after it: {_FAILED}")

    def _sheets(self, jobs: int) -> Iterator[_Sheet]:
        numbers = range(1, self.page_count + 1)
        size = min(max(len(numbers) // (4 * jobs), _FEWEST_IN_BATCH), _MOST_IN_BATCH)
        batches = (numbers[start : start + size] for start in range(0, len(numbers), size))

        def start(batch: range) -> tuple[range, Job[_Sheet]]:
            return batch, Job(partial(self._read, batch), jobs > 1 and len(numbers) > size)

        running: deque[tuple[range, Job[_Sheet]]] = deque()
        failures = 0
        try:
            while True:
                running += map(start, islice(batches, jobs - len(running)))
                if not running:
                    return
                batch, job = running[0]
                try:
                    for sheet in job.results(other for _, other in running):
                        batch = batch[1:]
                        yield sheet
                    running.popleft()
                except Stopped:
                    failures += 1
                    is_hopeless = failures >= _MOST_FAILURES
                    lost = numbers[batch.start - 1 :] if is_hopeless else batch[:1]
                    yield from (_Sheet(number, [], [], _FAILED) for number in lost)
                    if is_hopeless:
                        return
                    running[0] = start(batch[1:])
        finally:
            for _, job in running:
                job.close()

    def _open(self) -> Any:
        try:
            return pypdfium2.PdfDocument(self._source)
        except pypdfium2.PdfiumError as error:
            if error.err_code in (pdfium.FPDF_ERR_PASSWORD, pdfium.FPDF_ERR_SECURITY):
                why = "an encrypted PDF; open it with its password, and save a copy without one"
            else:
                why = "a damaged PDF; get a new copy, or open it in a viewer and print it to PDF"
            raise SourceError(f"{self._path}: {why}") from None

    def _counts(self) -> Iterator[tuple[int, int]]:
        with closing(self._open()) as document:
            yield len(document), document.count_attachments()

    def _attached(self) -> Iterator[tuple[str, bytes]]:
        with closing(self._open()) as document:
            for index in range(self.attachment_count):
                attachment = document.get_attachment(index)
                yield attachment.get_name(), bytes(attachment.get_data())

    def _read(self, numbers: range) -> Iterator[_Sheet]:
        with closing(self._open()) as document:
            for number in numbers:
                try:
                    with closing(document[number - 1]) as page:
                        yield _sheet(page, number)
                except pypdfium2.PdfiumError:
                    yield _Sheet(number, [], [], _FAILED)


def _sheet(page: Any, number: int) -> _Sheet:
    with closing(page.get_textpage()) as text_page:
        if text_page.count_chars() > MAX_PDF_PAGE_CHARACTERS:
            return _Sheet(number, [], [], f"past {MAX_PDF_PAGE_CHARACTERS:,} characters a page")
        words = list(WordReader(text_page).words())
    letters = "".join(word.text for word in words)
    if len(words) >= _FEWEST_WORDS and 2 * len(_NO_LETTER.findall(letters)) > len(letters):
        return _Sheet(number, [], [], _UNMAPPED)
    lines = set_lines(words, page.get_bbox())
    fault = _SCAN if len(words) < _FEWEST_WORDS and _is_picture(page, bool(words)) else ""
    return _Sheet(number, [line.text for line in lines], lines, fault)


def _is_picture(page: Any, has_words: bool) -> bool:
    """Whether the page is an image, or text that was turned into outlines."""
    width, height = page.get_size()
    objects = list(islice(page.get_objects(), _SAMPLE_OBJECTS))
    for drawn in objects:
        if drawn.type == pdfium.FPDF_PAGEOBJ_IMAGE:
            left, bottom, right, top = drawn.get_bounds()
            if not has_words or (right - left) * (top - bottom) > width * height / 2:
                return True
    return not has_words and len(objects) == _SAMPLE_OBJECTS


class _Indenter:
    """Counts each line's indentation from the last one's, so that rounding never shears a board."""

    def __init__(self) -> None:
        self.margin = float("inf")
        self._last, self._column = SetLine(""), 0

    def indented(self, line: SetLine) -> str:
        if not line.text:
            return ""
        steps = (line.x - self._last.x) / line.step
        column = self._column + round(steps)
        is_in_step = abs(line.step - self._last.step) < 0.03 * line.step
        if not is_in_step or abs(steps - round(steps)) > 0.3 or column < 0:
            column = round((line.x - self.margin) / line.step)
        self._last, self._column = line, min(column, _WIDEST_INDENT)
        return " " * self._column + line.text


def _whole_rows(
    sheets: Iterable[tuple[_Sheet, range]], indenter: _Indenter
) -> Iterator[tuple[_Sheet, list[SetLine]]]:
    """Looks one page ahead: for the rest of a row, and for the margin, as a board's widest row
    may stand there."""
    held: tuple[_Sheet, list[SetLine]] | None = None
    for sheet, body in sheets:
        lines = sheet.set_lines[body.start : body.stop]
        indenter.margin = min([indenter.margin, *(line.x for line in lines if line.text)])
        if held:
            yield held[0], unwrapped(held[1], lines)
        held = sheet, lines
    if held:
        yield held[0], unwrapped(held[1], [])


def _listed(numbers: list[int]) -> str:
    runs = [[n for _, n in run] for _, run in groupby(enumerate(numbers), lambda p: p[1] - p[0])]
    spans = (f"{run[0]}-{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)
    return f"page{'s' * (len(numbers) > 1)} {', '.join(spans)}"
