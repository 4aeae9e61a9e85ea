"""A mailed match's table, comments and diagrams, built anew from what is understood.

Nothing is copied wholesale, so a new field of a transcript or a script starts out private.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise

from notation.decisions import ERRATUM_SUBJECTS, Decisions
from notation.lexer import PROSE, kind_of
from notation.provenance import Provenance
from notation.record.origin import STOPS_SHORT
from notation.transcript import Diagram, DiagramRow, Label, Row, Transcript, Word
from notation.variations import Annotations
from replay.publish.moves import with_words
from replay.publish.sieve import BESIDE, COMMENT, Sieve
from replay.publish.words import MASK, is_brief, is_term
from replay.verify.report import Report
from replay.verify.script import Script
from replay.verify.variations import Variation, with_comments

_PUBLIC_SUBJECTS = ("game", "title", "players", "date", "same", "different", "publish")
_RUN = re.compile(r"[^\W_]{3,}")
_STONES = re.compile(r"[xo]+|(.)\1+", re.IGNORECASE)
_COUNT = re.compile(r"[0-9]{1,3}-[0-9]{1,3}")


def public_script(report: Report, sieve: Sieve, tags: Mapping[str, str]) -> Script:
    given, script = report.transcript, report.script
    rows = tuple(_rows(report, sieve))
    transcript = Transcript(
        Provenance("", given.line, given.last_line),
        rows,
        labels=tuple(_labels(report, sieve)),
        diagrams=tuple(map(public_diagram, _diagrams(report, sieve))),
        flowing=given.flowing,
        standard=given.standard,
        bare_cells=given.bare_cells,
        bare_captures=given.bare_captures,
        tags=tags,
        seams=given.seams,
        annotations=Annotations(given.annotations.glyphs),
        decisions=public_decisions(given, with_errata=False),
    )
    endings = tuple(
        ending._replace(
            text=(text := _ending(ending.text, sieve)), word=Word(text, *ending.word[1:])
        )
        for ending in script.endings
    )
    comments: dict[int, tuple[str, ...]] = {}
    for turn, text in sorted(_comments(report, sieve), key=lambda comment: comment[0]):
        comments[turn] = (*comments.get(turn, ()), text)
    return Script(transcript, script.notation, script.turns, endings, (), comments, script.gaps)


def public_decisions(transcript: Transcript, with_errata: bool) -> Decisions | None:
    """The editor's notes are for himself, and an erratum may quote what is held back."""
    if transcript.decisions is None:
        return None
    subjects = (*_PUBLIC_SUBJECTS, *ERRATUM_SUBJECTS * with_errata)
    return Decisions(tuple(d for d in transcript.decisions.standing if d.subject in subjects))


def public_variations(
    variations: Sequence[Variation], public: Report, sieve: Sieve
) -> tuple[Variation, ...]:
    """Those that replay, since any other may hold any word."""
    line = public.transcript.line

    def approved(texts: Sequence[str]) -> list[str]:
        return [text for text in texts if sieve.passes(COMMENT, text, line)]

    def legal(among: Sequence[Variation]) -> Iterator[Variation]:
        for variation in among:
            if variation.is_legal:
                run = replace(variation.run, players=public.players)
                yield replace(variation, run=run, variations=tuple(legal(variation.variations)))
            else:
                sieve.hold("a variation that does not replay", "", line)

    return tuple(
        with_comments([variation], list if variation.is_printed else approved)[0]
        for variation in legal(variations)
    )


def _is_of_a_result(word: str, sieve: Sieve) -> bool:
    return sieve.understands(word) or bool(_COUNT.fullmatch(word) and is_brief(word))


def _ending(text: str, sieve: Sieve) -> str:
    if sieve.is_approved(text):
        return text
    return " ".join(word if _is_of_a_result(word, sieve) else MASK for word in text.split())


def _rows(report: Report, sieve: Sieve) -> Iterator[Row]:
    script = report.script
    moves = {
        (move.row, word)
        for turn in script.turns
        for move in (*turn.moves, *turn.scores)
        for word in move.text.split()
    }
    endings = {(ending.row, word) for ending in script.endings for word in ending.text.split()}
    remarks = {(row, word) for row, remark in script.remarks for word in remark.text.split()}
    for ending in script.endings if report.run is None else ():  # only then is it shown
        is_understood = _ending(ending.text, sieve) == ending.text
        sieve.passes("words in the result", ending.text, ending.word.line, is_understood)
    shown = {(e.row, word) for e in script.endings for word in _ending(e.text, sieve).split()}

    def is_kept(row: int, word: Word) -> bool:
        if (row, word.text.rstrip(",;.")) in moves or (row, word.text) in moves:
            return True
        if {(row, part) for part in word.text.split()} <= remarks:
            return is_term(word.text)  # the others are judged as comments
        return sieve.passes(BESIDE, word.text, word.line, sieve.understands(word.text))

    for index, row in enumerate(report.transcript.rows):
        words = []
        for word in row.words:
            key = index, word.text
            if word.text.startswith("{" + STOPS_SHORT):
                words.append(word._replace(text=f"{{{STOPS_SHORT}}}"))
            elif key in endings:
                words.append(word if key in shown else word._replace(text=MASK))
            elif is_kept(index, word):
                words.append(word)
        yield with_words(row, words)


def _labels(report: Report, sieve: Sieve) -> Iterator[Label]:
    labels = report.transcript.labels
    if all(sieve.is_name(label.text) or sieve.is_approved(label.text) for label in labels):
        yield from labels


def _comments(report: Report, sieve: Sieve) -> Iterator[tuple[int, str]]:
    """Talk that the reader took out of the rows comes back, at its turn, once it is approved."""
    given, script = report.transcript, report.script
    for turn, texts in script.comments.items():
        for text in texts:
            lines = (word.line for _, word in script.remarks if text in word.text)
            line = max(next(lines, 0), given.line)  # an attachment counts its own lines
            if text.startswith(STOPS_SHORT):
                yield turn, STOPS_SHORT
            elif sieve.passes(COMMENT, text, line, all(map(is_term, text.split()))):
                yield turn, text
    ends = {turn.moves[-1].word.line: turn.number for turn in script.turns if turn.moves}
    talk = {left.word: BESIDE for left in given.leftovers} | dict.fromkeys(given.notes, COMMENT)
    for word, what in talk.items():
        if word.line in ends and word.text != MASK and sieve.passes(what, word.text, word.line):
            yield ends[word.line], " ".join(word.text.split())


def _diagrams(report: Report, sieve: Sieve) -> Iterator[Diagram]:
    """Without rules, a board is known by the few symbols that it is drawn with."""
    if report.run:
        yield from (comparison.diagram for comparison in report.run.comparisons)
        return
    for diagram in report.transcript.diagrams:
        drawn = "".join(row.text for row in diagram.rows).replace(" ", "")
        is_board = len({sign.lower() for sign in drawn if sign.isalnum()}) <= 4
        text = " / ".join(row.text for row in diagram.rows)
        if sieve.passes("a diagram", text, diagram.line, is_board and not diagram.script):
            yield diagram


def public_diagram(diagram: Diagram) -> Diagram:
    """Its cells and strokes, without any word or number that has strayed among them."""

    def blanked(text: str) -> str:
        return _RUN.sub(lambda run: run[0] if _is_cells(run[0]) else " " * len(run[0]), text)

    def strokes(line: str) -> str:
        return "".join(" " if sign.isalnum() else sign for sign in line)

    rows = tuple(
        DiagramRow(
            blanked(row.text), row.label, row.line, row.column, tuple(map(strokes, row.below))
        )
        for row in diagram.rows
    )
    ruler = re.sub(r"\S{2,}", lambda run: _if_alphabet(run[0]), diagram.ruler)
    return replace(diagram, rows=rows, ruler=ruler, path="")


def _is_cells(run: str) -> bool:
    is_word = kind_of(run) == PROSE or any(map(str.isdigit, run))
    return bool(_STONES.fullmatch(run)) or not is_word


def _if_alphabet(run: str) -> str:
    letters = run.lower()
    in_order = sum(0 < ord(b) - ord(a) <= 2 for a, b in pairwise(letters))
    return run if letters.isalpha() and in_order >= 0.8 * (len(run) - 1) else " " * len(run)
