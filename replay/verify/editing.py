"""Changes the moves of a script. The source itself is never touched."""

from collections.abc import Sequence
from dataclasses import replace

from notation.errata import TURN_BREAK, Erratum
from notation.rows import PrintedMove, parse_row
from notation.transcript import Row, Word
from notation.turns import Turn
from replay.verify.script import Script


def edit(script: Script, turn: int, token: str, replacement: str) -> Script | None:
    """The script with some printed moves replaced, or None if that turn does not hold them.

    Turns keep their printed numbers, so an added turn shares the number of the one before it.
    """
    for index, host in enumerate(script.turns):
        if host.number == turn and (span := _find(host, token)) is not None:
            first, last = span
            anchor = host.moves[first] if host.moves else _blank_anchor(script, host)
            groups = [_read(script, anchor, part) for part in _split_turns(replacement)]
            groups[0] = host.moves[:first] + groups[0]
            groups[-1] += host.moves[last:]
            columns = [None if host.column is None else (host.column + n) % 2 for n in (0, 1)]
            turns = [
                Turn(moves, host.row, columns[n % 2], () if n else host.scores, turn)
                for n, moves in enumerate(groups)
                if moves
            ]
            rows_filled = len(groups) > 1
            gaps = tuple(g for g in script.gaps if not (rows_filled and 0 <= g.row - host.row <= 1))
            edited = (*script.turns[:index], *turns, *script.turns[index + 1 :])
            return replace(script, turns=edited, gaps=gaps)
    return None


def _split_turns(text: str) -> list[list[str]]:
    parts: list[list[str]] = [[]]
    for word in text.split():
        if word == TURN_BREAK:
            parts.append([])
        else:
            parts[-1].append(word)
    return parts


def _find(turn: Turn, token: str) -> tuple[int, int] | None:
    """The run of moves that spells `token`, whatever its spacing. A blank turn spells `pass`."""
    wanted = "".join(token.split())
    if not turn.moves:
        return (0, 0) if wanted == "pass" else None
    for first in range(len(turn.moves)):
        spelt = ""
        for last in range(first, len(turn.moves)):
            spelt += turn.moves[last].text.replace(" ", "")
            if spelt == wanted:
                return first, last + 1
    return None


def _blank_anchor(script: Script, turn: Turn) -> PrintedMove:
    return PrintedMove("pass", (), script.transcript.rows[turn.row].words[0], turn.row, 0)


def _read(script: Script, anchor: PrintedMove, texts: Sequence[str]) -> tuple[PrintedMove, ...]:
    """Moves that stand where `anchor` was printed."""
    at = anchor.word
    row = Row(None, tuple(Word(text, at.line, at.column, at.x) for text in texts), "")
    slots = parse_row(row, anchor.row, script.notation).slots
    return tuple(move._replace(index=anchor.index) for move in slots if not move.is_blank)


def apply_edits(script: Script, errata: Sequence[Erratum]) -> tuple[Script, list[Erratum]]:
    """The corrected script, and the errata that changed it."""
    applied = []
    for erratum in errata:
        if erratum.replacement is not None and erratum.turn is not None:
            edited = edit(script, erratum.turn, erratum.token, erratum.replacement)
            if edited is not None:
                script = edited
                applied.append(erratum)
    return script, applied


def shared_turns(first: Script, second: Script) -> int:
    """How many turns two scripts begin with in common, short of either's last."""
    pairs = zip(first.turns[:-1], second.turns[:-1], strict=False)
    most = max(min(len(first.turns), len(second.turns)) - 1, 0)
    return next((n for n, (a, b) in enumerate(pairs) if a is not b and a != b), most)
