"""Takes out of a mailed table the words that are no moves, and verifies what is left.

A word beside the moves goes. One that stands for a move is masked, so that the fault stays.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace

from notation.errata import Erratum
from notation.lexer import MOVE, kind_of
from notation.rows import PrintedMove
from notation.transcript import Leftover, Row, Transcript, Word
from replay.publish.sieve import BESIDE, Sieve
from replay.publish.words import MASK, has_cell, is_brief, is_move_shaped, is_term
from replay.rules.values import LOST
from replay.verify.report import Report
from replay.verify.run import Run

# Verifies a transcript under the user's settings, with just these errata.
Verify = Callable[[Transcript, Sequence[Erratum]], Report]
_Spot = tuple[int, int]  # a row's index, and a word's in it

_DROPPED = f"{BESIDE}, held back"
_GARBLED = "a move that cannot be read"
_WANTS_A_MOVE = ("short-turn", "pass")
_LONGEST_SLIP = 12


def with_moves_alone(report: Report, sieve: Sieve, verify: Verify) -> Report:
    """The same report, if every word that it takes for a move is understood."""
    if report.run is None and (changes := _unshaped(report, sieve)):
        report = _verified(report, changes, sieve, verify)
    if report.run is None or not (suspects := _suspects(report, report.run, sieve)):
        return report
    changes = dict.fromkeys((spot for move in suspects for spot in _spots(move)), "")
    trial = verify(_changed(report.transcript, changes), _errata(report, changes))
    for move in _needed(report, trial, suspects):
        is_slip = is_move_shaped(move.text) or (move.text.islower() and is_brief(move.text))
        if move.written and is_slip:  # such as z4, or f55
            changes = {spot: text for spot, text in changes.items() if spot not in _spots(move)}
        else:
            changes[move.row, move.index] = MASK
    return _verified(report, changes, sieve, verify) if changes else report


def _spots(move: PrintedMove) -> list[_Spot]:
    return [(move.row, move.index + n) for n in range(len(move.text.split()))]


def _looks_like_a_slip(text: str) -> bool:
    return len(text) <= _LONGEST_SLIP and is_brief(text) and bool(kind_of(text) & MOVE)


def _suspects(report: Report, run: Run, sieve: Sieve) -> list[PrintedMove]:
    plays = [play for played in run.history for play in played.plays]
    played = {p.move for p in plays} - {p.move for p in plays if p.action == LOST}
    faulted = {finding.move for finding in report.findings}
    off_the_board = {f.move for f in report.findings if f.rule == "board" and not f.erratum}
    mended = {f.move for f in report.findings if f.erratum and f.erratum.replacement and f.move}
    only_moved = {word for e in _answers(report) for word in (e.replacement or "").split()}

    def is_understood(move: PrintedMove) -> bool:
        if move.text == MASK or sieve.is_approved(move.text):
            return True
        if not move.written:
            return move in mended and move.text not in only_moved and _looks_like_a_slip(move.text)
        if move.is_score:
            is_checked = move not in faulted and "the running scores" not in run.unchecked
            return is_brief(move.text) or (is_checked and run.finished)
        return move in played or (is_brief(move.text) and move not in off_the_board)

    printed = (move for turn in report.script.turns for move in (*turn.moves, *turn.scores))
    return [move for move in printed if not is_understood(move)]


def _needed(
    report: Report, trial: Report, suspects: Sequence[PrintedMove]
) -> Iterator[PrintedMove]:
    """Those that stand in a move's place, since their row is short without them."""
    script, errata = report.script, _answers(report)
    replaced = {(e.turn, e.token) for e in errata if e.replacement}
    yield from (
        move
        for turn in script.turns
        for move in turn.moves
        if move in suspects and (turn.number, move.text) in replaced
    )
    if report.transcript.flowing:
        yield from (move for move in suspects if _looks_like_a_slip(move.text))
        return
    before, after = (Counter(t.row for t in r.script.turns if t.moves) for r in (report, trial))
    short = {finding.line for finding in trial.findings if finding.rule in _WANTS_A_MOVE}
    last_sound = max(
        (turn.row for turn in script.turns if any(m not in suspects for m in turn.moves)), default=0
    )
    for row in dict.fromkeys(move.row for move in suspects):
        own = [move for move in suspects if move.row == row and not move.is_score]
        if not own or (after[row] >= before[row] and own[0].word.line not in short):
            continue
        turns = (turn.moves for turn in script.turns if turn.row == row and turn.moves)
        lone = [moves[0] for moves in turns if all(move in own for move in moves)] or own[:1]
        is_after_the_play = row >= last_sound and not script.endings
        yield from (m for m in lone if _looks_like_a_slip(m.text) or not is_after_the_play)


def _unshaped(report: Report, sieve: Sieve) -> dict[_Spot, str]:
    """Without rules, a move is known by its form, and by the habit of its table."""
    moves = [move for turn in report.script.turns for move in turn.moves]
    uses_cells = 2 * sum(has_cell(move.text) for move in moves) > len(moves)
    printed = {(move.row, move.word.line, move.word.x) for move in moves}

    def is_understood(text: str) -> bool:
        is_move = is_move_shaped(text) and (has_cell(text) or not uses_cells)
        return is_move or is_term(text) or sieve.is_approved(text)

    rows = report.transcript.rows
    sound = [sum(is_understood(word.text) for word in row.words) for row in rows]
    usual = min(sorted(sound)[len(sound) // 2], 2) if rows else 0
    changes = {}
    for index, row in enumerate(rows):
        lacking = 0 if report.transcript.flowing else max(usual, 1) - sound[index]
        for position, word in enumerate(row.words):
            if (index, word.line, word.x) in printed and not is_understood(word.text):
                if lacking <= 0 or not sieve.is_vouched_for:
                    changes[index, position] = MASK if lacking > 0 else ""
                lacking -= 1
    return changes


def _verified(report: Report, changes: Mapping[_Spot, str], sieve: Sieve, verify: Verify) -> Report:
    transcript = report.transcript
    leftovers = list(transcript.leftovers)
    for (row, index), text in sorted(changes.items()):
        word = transcript.rows[row].words[index]
        path = transcript.source.path_at(row, index)
        sieve.hold(_GARBLED if text else BESIDE, word.text, max(word.line, transcript.line), path)
        if not text:
            leftovers.append(Leftover(_DROPPED, Word(MASK, word.line, 1, 0)))
    changed = replace(_changed(transcript, changes), leftovers=tuple(leftovers))
    again = verify(changed, _errata(report, changes))
    if transcript.standard and not all(changes.values()):  # a record has no ledger of its own
        verdict = "partial" if again.verdict in ("verified", "legal") else again.verdict
        again = replace(again, verdict=verdict, not_checked=(*again.not_checked, _DROPPED))
    return replace(again, id=report.id)


def _changed(transcript: Transcript, changes: Mapping[_Spot, str]) -> Transcript:
    """A row that is left with nothing goes if it is among the last, and is masked if not."""

    def words_of(index: int, row: Row) -> tuple[Word, ...]:
        texts = (changes.get((index, n), word.text) for n, word in enumerate(row.words))
        return tuple(w._replace(text=t) for w, t in zip(row.words, texts, strict=True) if t)

    kept = [words_of(index, row) for index, row in enumerate(transcript.rows)]
    while len(kept) > 1 and not kept[-1]:
        kept.pop()
    rows = tuple(
        with_words(row, words or (row.words[0]._replace(text=MASK),))
        for row, words in zip(transcript.rows, kept, strict=False)
    )
    diagrams = tuple(
        replace(diagram, after_rows=len(rows), after_words=None)
        if (diagram.after_rows or 0) > len(rows)
        else diagram
        for diagram in transcript.diagrams
    )
    return replace(transcript, rows=rows, diagrams=diagrams, alternatives=(), errata=())


def with_words(row: Row, words: Sequence[Word]) -> Row:
    """The row with these words alone, and without whatever else stood on its line."""
    shown = ""
    for word in words:
        shown = shown.ljust(word.x) + word.text
    return Row(row.label, tuple(words), shown, row.block_x)


def _answers(report: Report) -> list[Erratum]:
    return list(dict.fromkeys(f.erratum for f in report.findings if f.erratum))


def _errata(report: Report, changes: Mapping[_Spot, str]) -> list[Erratum]:
    """An erratum goes with the word that it answers, or follows it to its mask."""
    rows = report.transcript.rows
    new = {rows[row].words[index].text: text for (row, index), text in changes.items()}

    def sifted(text: str) -> str:
        return " ".join(filter(None, (new.get(word, word) for word in text.split())))

    return [  # one that reorders turns repeats their words in its replacement
        replace(e, token=token, replacement=e.replacement and sifted(e.replacement))
        for e in _answers(report)
        if (token := sifted(e.token))
    ]
