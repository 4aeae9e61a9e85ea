"""A replayed match as scenes, marks and captions, turn by turn."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

from notation.record.origin import RESTS_ON_OPEN
from replay.draw.board import board_picture
from replay.draw.caption import Caption, captioned, player, tallies
from replay.draw.colours import prints_opener_as_o, with_colours_exchanged
from replay.draw.cropping import area_in_play
from replay.draw.marks import Marks
from replay.draw.primitives import Box, Picture
from replay.rules.game import AnyPosition
from replay.rules.values import LOST, Effects
from replay.scene import Link, Piece, Scene, Wall
from replay.verify.annotated import comments_by_turn, glyph_of, has_faulty_play, report_on
from replay.verify.evidence import rests_on_open_correction
from replay.verify.figures import NO_ADDITIONS, Additions
from replay.verify.positions import position_after, replay_of
from replay.verify.report import Report
from replay.verify.variations import Variation
from replay.verify.wording import ending_in_full, length, without_rules

_UNNAMED = ("First player", "Second player")
_WARNINGS = {
    "faulty": "The record is faulty, so this may not be what was played.",
    "corrected": "The printed record is corrected by errata.",
    "disputed": "The record has faults that errata acknowledge.",
}


class Story:
    """Turn 0 is the start. Raises `InputError` for a match that has no replay.

    The story of a `variation` runs from the start too, and its own turns begin at `first`.
    """

    def __init__(self, report: Report, variation: Variation | None = None) -> None:
        self.match, self.variation = report, variation
        self.report = report_on(report, variation) if variation else report
        self.run = replay_of(self.report)
        self.first = variation.first if variation else 1
        self.last = len(self.run.history)
        self.names = [name or role for name, role in zip(report.players, _UNNAMED, strict=True)]
        self._exchanged = prints_opener_as_o(report)
        self._scenes: dict[int, Scene] = {}
        self._counted: tuple[int, int, dict[int, int], list[tuple[int, int]]] = 0, 0, {}, []

    def scene(self, turn: int) -> Scene:
        if turn not in self._scenes:
            self._scenes[turn] = self.scene_of(position_after(self.report, turn))
        return self._scenes[turn]

    def scene_of(self, position: AnyPosition) -> Scene:
        scene = self.run.game.scene(position)
        return with_colours_exchanged(scene) if self._exchanged else scene

    def spelt(self, turn: int) -> str:
        """A turn in the standard notation."""
        plays = self.run.history[turn - 1].plays
        return " ".join(self.run.game.spell(play.action, play.effects) for play in plays)

    def annotated(self, turn: int) -> str:
        """The same, with its glyphs. A record's move that cannot be played is as it was written."""
        plays, spell = self.run.history[turn - 1].plays, self.run.game.spell
        return " ".join(
            play.move.text
            if play.action == LOST and play.move and self.report.transcript.standard
            else spell(play.action, play.effects) + glyph_of(self.run, plays, index)
            for index, play in enumerate(plays)
        )

    @cached_property
    def comments(self) -> dict[int, list[str]]:
        return comments_by_turn(self.run)

    def _effects(self, turn: int) -> list[Effects]:
        return [play.effects for play in self.run.history[turn - 1].plays] if turn else []

    @cached_property
    def suits_numbers(self) -> bool:
        """Numbers tell the whole story only where stones stay put and bear nothing else."""
        moves = any(e.moved for turn in range(self.last + 1) for e in self._effects(turn))
        pieces = self.scene(self.last).pieces
        return not moves and not any(p.label or p.height is not None for p in pieces)

    def numbers(self, first: int, last: int) -> tuple[dict[int, int], list[tuple[int, int]]]:
        """The turn in which each piece arrived; and the turn and cell of those since captured."""
        begun, reached, standing, taken = self._counted  # a film asks for each turn in order
        if begun != first or reached > last:
            reached, standing, taken = first - 1, {}, []
        for turn in range(reached + 1, last + 1):
            done = self._effects(turn)
            for effects in done:
                taken += [(standing.pop(c), c) for c in effects.captured if c in standing]
                standing.update(dict.fromkeys(_arrivals(effects), turn))
            if any(effects.moved or effects.changed for effects in done):
                standing = self._still_there(standing, turn)
        self._counted = first, max(last, first - 1), standing, taken
        return self._still_there(standing, last), sorted(taken)

    def _still_there(self, numbers: dict[int, int], turn: int) -> dict[int, int]:
        occupied = {piece.cell for piece in self.scene(turn).pieces}
        return {cell: number for cell, number in numbers.items() if cell in occupied}

    @cached_property
    def rows(self) -> list[int]:
        """The printed row of each turn, from turn 0. Where no table has it, two turns make one."""
        transcript, rows, seat = self.match.transcript, [0], 1
        own = self.first if self.variation else self.last + 1
        for turn, played in enumerate(self.run.history, 1):
            is_printed = turn < own and not (transcript.standard or transcript.flowing)
            label = transcript.rows[played.turn.row].label if is_printed else None
            rows.append(rows[-1] + (played.seat == 0 or seat == 1) if label is None else label)
            seat = played.seat
        return rows

    def marks(
        self,
        turn: int,
        numbered: range = range(0),
        traced: range | None = None,
        additions: Additions = NO_ADDITIONS,
    ) -> Marks:
        """Arrows and crosses are for the `traced` turns: by default, this turn alone."""
        scene, before = self.scene(turn), self.scene(max(turn - 1, 0))
        outcome = position_after(self.report, turn).outcome
        own = self._effects(turn)
        effects = [e for t in traced for e in self._effects(t)] if traced else own
        occupied = {piece.cell for piece in scene.pieces}
        last = tuple(dict.fromkeys(c for e in own for c in _arrivals(e) if c in occupied))
        numbers = self.numbers(numbered.start, turn)[0] if numbered else {}
        old: set[Link | Wall] = {*before.links, *before.walls}
        strokes: list[Link | Wall] = [*(() if last else scene.links), *scene.walls]
        return Marks(
            numbers={cell: number for cell, number in numbers.items() if number in numbered},
            last=last,
            changed=tuple(c for e in own for c in e.changed if c in occupied and c not in last),
            fresh=tuple(stroke for stroke in strokes if stroke not in old),
            arrows=tuple(dict.fromkeys(move for e in effects for move in e.moved)),
            crosses=tuple(dict.fromkeys(cell for e in effects for cell in e.captured)),
            ghosts=tuple(_ghosts(before, own, occupied)),
            reasons=outcome.highlights if outcome else (),
            additions=additions,
        )

    def progress(self, turn: int) -> str:
        return f"{turn} of {self.last}"

    def moment(self, turn: int) -> str:
        if self.variation and turn >= self.first:
            return f"variation from turn {self.first}, after turn {turn}"
        if self.variation and turn:
            return f"after turn {turn}, where a variation begins"
        return f"after turn {self.progress(turn)}" if turn else "at the start"

    def result(self, turn: int) -> str:
        """At the end, how the match ends. Before it, an outcome that the players went on from."""
        if turn == self.last and not self.variation:
            return ending_in_full(self.report)
        position = position_after(self.report, turn)
        if (outcome := position.outcome) is None:
            return ""
        drawn, wins = ("It would be drawn", "would win") if self.variation else ("Drawn", "wins")
        if outcome.winner is None:
            return f"{drawn}: {outcome.reason}."
        return f"{self.names[position.seat(outcome.winner)]} {wins}: {outcome.reason}."

    def caveats(self) -> list[str]:
        """What a reader must know before trusting the position or its number."""
        return [*self._caveats]

    @cached_property
    def _caveats(self) -> list[str]:
        report, variation = self.match, self.variation
        is_sound = report.verdict == "faulty" and not has_faulty_play(report)
        return [
            "These moves were not played." if variation else "",
            "They break the rules." if variation and not variation.is_legal else "",
            f"{length(report)}." if not variation and report.turns != self.last else "",
            "" if is_sound else _WARNINGS.get(report.verdict, ""),
            without_rules(report),
            f"It {RESTS_ON_OPEN}." if rests_on_open_correction(report) else "",
        ]

    def caption(self, turn: int, numbered: range = range(0), by_row: bool = False) -> Caption:
        scene, position = self.scene(turn), position_after(self.report, turn)
        players = tuple(player(scene, position.seat(seat), self.names[seat]) for seat in (0, 1))
        notes = [tallies(scene, None)]
        if turn:
            mover = self.names[self.run.history[turn - 1].seat]
            notes.append(f"Turn {turn}, {mover}: {self.annotated(turn)}")
        if numbered:
            taken = self.numbers(numbered.start, turn)[1]
            shown = self.rows if by_row else range(turn + 1)
            names = scene.board.names
            listed = ", ".join(f"{shown[n]} at {names[c]}" for n, c in taken if n in numbered)
            notes.append("Stones bear the number of their row in the move table." * by_row)
            notes.append(listed and f"Captured: {listed}.")
        notes += [self.result(turn), " ".join(filter(None, self.caveats()))]
        heading = f"{self.report.title}, {self.moment(turn)}"
        return Caption(heading, players, tuple(filter(None, notes)))

    def figure(
        self,
        turn: int,
        *,
        turns: range | None = None,
        numbers: bool | None = None,
        additions: Additions = NO_ADDITIONS,
        caption: bool = True,
        by_row: bool = False,
        crop: bool | Box | None = False,
    ) -> Picture:
        """`turns` are those to number and trace. `numbers` overrules the choice to number.

        `crop` is the area to show, or True for the one in play.
        """
        if numbers is None:
            numbers = turns is not None or by_row or self.suits_numbers
        numbered = range(0)
        if numbers:
            numbered = range(self.first, turn + 1) if turns is None else turns
        marks = self.marks(turn, numbered, turns, additions)
        if by_row:
            marks = replace(marks, numbers={c: self.rows[n] for c, n in marks.numbers.items()})
        scene = self.scene(turn)
        area = area_in_play([(scene, marks)]) if crop is True else crop or None
        picture = board_picture(scene, marks, area)
        words = self.caption(turn, numbered, by_row)
        return captioned(picture, words) if caption else picture._replace(description=words.heading)


def _arrivals(effects: Effects) -> tuple[int, ...]:
    return (*effects.placed, *(target for _, target in effects.moved))


def _ghosts(before: Scene, effects: list[Effects], occupied: set[int]) -> Iterator[Piece]:
    emptied = {cell for done in effects for cell in done.captured} - occupied
    return (piece for piece in before.pieces if piece.cell in emptied)
