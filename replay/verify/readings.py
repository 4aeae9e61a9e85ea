"""The other ways to read a record, each with one cause for many findings, for the replay to try."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import groupby
from string import ascii_letters

from notation.lexer import MOVE, SHORT, kind_of
from notation.transcript import Diagram, Transcript
from notation.unruled import turns_without_rules
from replay.rules.options import Value
from replay.verify.state import Run

MISCOUNTS = ("turn-size", "short-turn", "pass")
MISREADS = ("board", "notation", "form")
FEWEST_WITH_ONE_CAUSE = 3  # one or two are likelier to be slips

_SHARE_OF_A_HABIT = 0.4
_LONGEST_OPENING = 3


def count_faults(run: Run, rules: tuple[str, ...]) -> int:
    return sum(finding.rule in rules for finding in run.findings)


def other_transcripts(run: Run) -> Iterator[Transcript]:
    transcript = run.script.transcript
    yield from transcript.alternatives
    if len(run.findings) < FEWEST_WITH_ONE_CAUSE:
        return
    moves = [word.text for row in transcript.rows for word in row.words if _is_move(word.text)]
    is_misread = count_faults(run, MISREADS) >= FEWEST_WITH_ONE_CAUSE
    for case, name in ((str.lower, "capitals"), (str.upper, "small letters")):
        if is_misread and sum(case(move) != move for move in moves) >= _SHARE_OF_A_HABIT * len(
            moves
        ):
            rows = (
                row._replace(
                    words=tuple(
                        w._replace(text=case(w.text)) if _is_move(w.text) else w for w in row.words
                    )
                )
                for row in transcript.rows
            )
            remark = f"the moves are written in {name} by habit, and are read in the other case"
            yield replace(transcript, rows=tuple(rows), remarks=(*transcript.remarks, remark))
    if count_faults(run, MISCOUNTS) >= FEWEST_WITH_ONE_CAUSE and not transcript.flowing:
        remark = "the rows do not break where the turns do, so the turns are cut by their sizes"
        yield replace(transcript, flowing=True, remarks=(*transcript.remarks, remark))


def _is_move(word: str) -> bool:
    return bool(kind_of(word) & (MOVE | SHORT))


def other_turn_sequence(run: Run) -> Iterator[Mapping[str, Value]]:
    """The sequence that the table's spacing shows, if most turns are of the wrong size."""
    if "turns" not in run.game.settings or 2 * count_faults(run, MISCOUNTS) < len(run.history):
        return
    sizes = [len(turn.moves) for turn in turns_without_rules(run.script.transcript)[1][:-1]]
    steady = [size for size, _ in groupby(sizes[_LONGEST_OPENING:])]
    if len(steady) == 1 and len(sizes) > 2 * _LONGEST_OPENING and all(0 < n < 10 for n in sizes):
        opening = "".join(map(str, sizes[:_LONGEST_OPENING])).rstrip(str(steady[0]))
        yield {"turns": f"{opening}{steady[0]}*"}


def other_letterings(run: Run) -> Iterator[Mapping[str, Value]]:
    """First letters that a diagram or the moves suggest, with the letter I and without it."""
    if "first_column" not in run.game.settings:
        return
    transcript = run.script.transcript
    used = {move.text[0] for turn in run.script.turns for move in turn.moves} & set(ascii_letters)
    lowest = min(used, key=ascii_letters.index, default="a")
    ruled = (
        _letter_over_first_cell(diagram) for diagram in transcript.diagrams if diagram.after_rows
    )
    for letter in dict.fromkeys(filter(None, (*ruled, "a", "b", lowest))):
        yield {"first_column": letter}
        if "i" not in {letter.lower() for letter in used} and run.game.board.grid == "square":
            yield {"first_column": letter, "skipped_column": "i"}


def _letter_over_first_cell(diagram: Diagram) -> str:
    x = min((len(row.text) - len(row.text.lstrip()) for row in diagram.rows if row.text), default=0)
    return diagram.ruler[x : x + 1].strip()
