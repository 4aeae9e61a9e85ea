"""A line of play as plates of moves with their figures, and the commentary between them."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import pairwise
from math import ceil

from notation.record.prose import Prose, TextSpan
from replay.book.blocks import BookBlock, Digression, Illustration, Passage, Plate, Tabular
from replay.book.gallery import Gallery
from replay.book.words import led_by, literal, notation, quoted, turns_named
from replay.draw.board import board_picture
from replay.draw.caption import tallies
from replay.draw.commentary import AskedFigure, commentary
from replay.draw.cropping import area_in_play
from replay.draw.primitives import Box
from replay.draw.story import Story
from replay.explain.notes import Note
from replay.explain.phrases import listed, sentence
from replay.explain.turns import ListedTurn, listed_turns, numbering_notes
from replay.rules.values import LOST
from replay.verify.annotated import every_variation
from replay.verify.positions import position_after

# Turns to a plate. Numbers let a reader follow more of them than he can play through in his head.
_MOST_NUMBERED, _MOST_MOVED = 20, 12
_MOST_LINES, _LINE = 26, 60  # of moves to a plate, and of characters to a line


class PlateSetter:
    """For a match or one of its variations. `notes` are the match's, which its moves refer to."""

    def __init__(self, story: Story, gallery: Gallery, notes: Sequence[Note] = ()) -> None:
        self._story, self._gallery, self._notes = story, gallery, notes
        own = range(story.first, story.last + 1)
        self._commentary = {n: commentary(story, n) for n in range(story.first - 1, own.stop)}
        self._has_printed = not (story.variation or story.match.transcript.standard)
        self._listed = (
            [ListedTurn(n, None) for n in own] if story.variation else listed_turns(story)
        )
        numbering = {} if story.variation else numbering_notes(story)
        self._numbering = {
            step: numbering.get(printed.number, ())
            for step, printed, is_played in self._listed
            if printed and is_played
        }

    def blocks(self) -> Iterator[BookBlock]:
        story = self._story
        yield from self._remarks(story.first - 1)
        yield from self._start()
        yield from self._variations(story.first - 1)
        for turns in self._stretches():
            asked = next(iter(self._asked(turns[-1])), None)
            figure = self._asked_figure(asked) if asked else self._figure(turns)
            yield Plate(figure, self._table(turns))
            for turn in turns:
                yield from self._remarks(turn, asked)
                yield from self._variations(turn)
        if beyond := [turn.printed for turn in self._beyond() if turn.printed]:
            moves = " / ".join(" ".join(move.text for move in turn.moves) for turn in beyond)
            yield Passage(led_by("Printed, but not replayed:", notation(moves)))

    def _beyond(self) -> list[ListedTurn]:
        return [
            turn for turn in self._listed if not turn.is_played and turn.step == self._story.last
        ]

    def _start(self) -> Iterator[BookBlock]:
        """Unless it is an empty board, or the game's usual start, which its chapter has shown."""
        story, turn = self._story, self._story.first - 1
        is_set_up = story.scene(turn).pieces and not story.variation
        if (is_set_up or story.last == turn) and not self._asked(turn):
            picture = board_picture(story.scene(turn))
            if not self._gallery.is_usual_start(picture):
                said = sentence(story.moment(turn))
                yield self._gallery.figure(picture._replace(description=said), literal(said))

    def _asked(self, turn: int) -> list[AskedFigure]:
        return [note for note in self._commentary[turn].notes if isinstance(note, AskedFigure)]

    def _stretches(self) -> Iterator[range]:
        """Of even length, between the turns at which the annotator asks for a figure."""
        story = self._story
        most = _MOST_NUMBERED if story.suits_numbers else _MOST_MOVED
        stops = sorted({story.first - 1, *filter(self._asked, self._commentary), story.last})
        for after, last in pairwise(stops):
            turns = range(after + 1, last + 1)
            lines = sum(1 + len(story.spelt(turn)) // _LINE for turn in turns)
            count = min(len(turns), max(ceil(len(turns) / most), ceil(lines / _MOST_LINES)))
            cuts = [round(len(turns) * n / count) for n in range(count + 1)]
            yield from (turns[start:stop] for start, stop in pairwise(cuts))

    @cached_property
    def _area(self) -> Box | None:
        """One for all the figures, so that the eye can pass from each to the next."""
        story = self._story
        return area_in_play((story.scene(turn), story.marks(turn)) for turn in self._commentary)

    def _figure(self, turns: range) -> Illustration:
        story, last = self._story, turns[-1]
        numbered = turns if story.suits_numbers else None
        picture = story.figure(last, turns=numbered, caption=False, crop=self._area)
        said = [sentence(turns_named(turns)) if numbered else f"After turn {last}."]
        taken = story.numbers(turns.start, last)[1] if numbered else []
        if taken:
            names = story.scene(last).board.names
            said.append(f"Captured: {', '.join(f'{n} at {names[cell]}' for n, cell in taken)}.")
        said += ["Part of the board."] * bool(self._area)
        return self._gallery.figure(picture, self._caption(literal(" ".join(said)), last))

    def _asked_figure(self, asked: AskedFigure) -> Illustration:
        moment = f"After turn {asked.turn}." if asked.turn else "At the start."
        moment += " Stones bear the number of their row." * asked.request.by_row
        words = (*literal(moment + " " * bool(asked.caption)), *quoted(asked.caption))
        return self._gallery.figure(asked.picture(caption=False), self._caption(words, asked.turn))

    def _caption(self, words: Prose, turn: int) -> Prose:
        story = self._story
        scene, position = story.scene(turn), position_after(story.report, turn)
        scores = [(story.names[seat], tallies(scene, position.seat(seat))) for seat in (0, 1)]
        said = [f"{name}: {score}." for name, score in scores if score]
        said += [sentence(tallies(scene, None)), story.result(turn)]
        lead = literal("Variation. " * bool(story.variation), emphasis=True)
        return (*lead, *words, *literal("".join(f" {text}" for text in said if text)))

    def _table(self, turns: range) -> Tabular:
        first = 0 if turns.start == 1 else turns.start  # a deleted turn may come before the first
        shown = [
            t for t in self._listed if first <= t.step < turns.stop and t not in self._beyond()
        ]
        head = ["Turn", "Player", "Printed", "Replayed" if self._has_printed else "Moves", "Note"]
        rows = [self._row(turn) for turn in shown]
        used = [n for n in range(len(head)) if any(row[n] for row in rows)]
        return Tabular("moves", [head[n] for n in used], [[row[n] for n in used] for row in rows])

    def _row(self, turn: ListedTurn) -> list[Prose]:
        story, (step, printed, is_played) = self._story, turn
        moves = (*printed.moves, *printed.scores) if printed and self._has_printed else ()
        source = notation(" ".join(move.text for move in moves))
        numbers = [note.number for note in self._notes if printed and note.turn == printed.number]
        notes = literal(_runs(numbers))
        if not is_played:
            return [literal("–"), (), source, literal("left out", emphasis=True), notes]
        if printed is None and self._has_printed:
            source = literal("lacking", emphasis=True)
        player = literal(story.names[story.run.history[step - 1].seat])
        return [literal(str(step)), player, source, self._replayed(step), notes]

    def _replayed(self, turn: int) -> Prose:
        """A move that could not be made is named, since its `?` would pass for a glyph."""
        plays = self._story.run.history[turn - 1].plays
        lost = [play.move.text for play in plays if play.action == LOST and play.move]
        made = " ".join(word for word in self._story.annotated(turn).split() if word[0] != "?")
        if not lost:
            return notation(made)
        lead = literal(" " * bool(made) + "cannot be played: ", emphasis=True)
        return (*notation(made), *lead, *notation(" ".join(lost)))

    def _remarks(self, turn: int, shown: AskedFigure | None = None) -> Iterator[BookBlock]:
        story = self._story
        lead = f"Turn {turn}." if turn >= story.first else ""
        for said in self._numbering.get(turn, ()):
            yield Passage(led_by(f"Turn {turn}.", literal(said)))
        for note in self._commentary[turn].notes:
            if isinstance(note, AskedFigure):
                yield from () if note is shown else [self._asked_figure(note)]
                continue
            words = quoted(note)
            if self._has_printed:
                words = (TextSpan("In the source: “"), *words, TextSpan("”"))
            yield Passage(led_by(lead, words) if lead else words, leads=turn < story.first)
            lead = ""

    def _variations(self, turn: int) -> Iterator[Digression]:
        for line in self._commentary[turn].variations:
            name, variation = next(
                pair for pair in every_variation(line.match.variations) if pair[1] is line.variation
            )
            where = f"in place of turn {turn}" if line.first == turn else f"after turn {turn}"
            said = [f"These moves, {where}, were not played."]
            said += ["They are the source’s own analysis."] * variation.is_printed
            if faults := [finding.message for finding in variation.run.findings]:
                said.append(f"They break the rules: {listed(faults)}.")
            title = led_by(f"Variation {name}.", literal(" ".join(said)))
            yield Digression(title, list(PlateSetter(line, self._gallery).blocks()))


def _runs(numbers: Sequence[int]) -> str:
    is_run = len(numbers) > 2 and numbers[-1] - numbers[0] == len(numbers) - 1
    return f"{numbers[0]}–{numbers[-1]}" if is_run else ", ".join(map(str, numbers))
