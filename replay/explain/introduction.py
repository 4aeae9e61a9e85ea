"""A game, for a reader who has never seen it. It asks nothing of a game beyond its rules."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import chain
from typing import NamedTuple

from notation.record.agn import read_agn, write_agn
from replay.draw.board import board_layers, board_picture
from replay.draw.cropping import area_round
from replay.draw.marks import Marks
from replay.draw.primitives import Picture
from replay.draw.story import Story
from replay.explain.jargon import PlainWords
from replay.explain.phrases import listed, sentence
from replay.explain.pieces import piece_noun
from replay.explain.primer import Term, primer_of, terms_in
from replay.explain.worked_move import telling_turn, told_moves
from replay.export.samples import sample_record
from replay.rules.about import Ruling
from replay.rules.spec import GameSpec
from replay.scene import Scene
from replay.verify.match import Settings, verify_transcript

_GOAL = re.compile(r"\b(?:wins?|winning|loses?|so do(?:es)?)\b", re.IGNORECASE)
_NAMES_A_COLOUR = re.compile(r"\b(?:black|white)\b", re.IGNORECASE)
_SETTLES_SIDES = re.compile(
    r"picks a colour|\badopts\b|to take Black|chooses instead|(?:who|whoever) \w+ first",
    re.IGNORECASE,
)
_EARLY = 16  # turns, among which a match's example is chosen
_SAMPLED = 40  # random play takes longer to come to a capture
_MOST_KINDS_NAMED = 6


class Example(NamedTuple):
    """`match_id` is "" for a turn of random play."""

    lead: str
    moves: tuple[str, ...]
    legend: str  # what the marks in `after` mean
    before: Picture
    after: Picture
    match_id: str
    turn: int


@dataclass(frozen=True, slots=True)
class Introduction:
    """A game that cannot be played has its words alone. `rules` are those other than the goal."""

    goal: tuple[str, ...]
    rules: tuple[str, ...]
    notation: tuple[str, ...]
    rulings: tuple[Ruling, ...]
    terms: tuple[Term, ...] = ()  # of the trade, where the rules use them
    start: str = ""
    opener: str = ""
    start_figure: Picture | None = None
    example: Example | None = None


def rule_sheet(kind: GameSpec) -> Introduction:
    about, plain = kind.about, PlainWords(kind)
    rules, primer = [plain.rule(rule) for rule in about.rules], primer_of(kind)
    rulings = (Ruling(*map(plain.without_settings, ruling)) for ruling in about.rulings)
    return Introduction(
        (*filter(None, [primer.goal]), *filter(_GOAL.search, rules)),
        (*primer.rules, *(rule for rule in rules if not _GOAL.search(rule))),
        tuple(filter(None, map(plain.without_settings, about.notation))),
        tuple(ruling for ruling in rulings if ruling.decision),
        terms_in(" ".join([about.board, primer.goal, *primer.rules, *rules])),
    )


def introduce(kind: GameSpec, stories: Iterable[Story] = (), crop: bool = False) -> Introduction:
    """The figures come from the first of `stories` that is played as usual, or else a sample.

    With `crop`, those of the example show only the cells round its moves.
    """
    sheet = rule_sheet(kind)
    if kind.about.unplayable:
        return sheet
    real = next((story for story in stories if _is_usual(kind, story)), None)
    story = real or _sample(kind)
    start, opener = story.scene(0), _opener(kind, story)
    return replace(
        sheet,
        rules=tuple(rule for rule in sheet.rules if rule not in opener),
        start=" ".join(filter(None, [_start(kind, story), _bands(start), primer_of(kind).pieces])),
        opener=opener,
        start_figure=board_layers(start).picture()._replace(description="The starting position"),
        example=_example(story, real.report.id if real else "", crop),
    )


def _is_usual(kind: GameSpec, story: Story) -> bool:
    game = story.run.game
    is_recoloured = story.scene(0).colours != game.scene(game.start()).colours
    return (
        story.report.verdict != "faulty"
        and game.changed_settings.keys().isdisjoint(option.name for option in kind.options)
        and not any(game.departures())
        and not (is_recoloured and any(map(_NAMES_A_COLOUR.search, kind.about.rules)))
        and telling_turn(story, _EARLY) is not None
    )


def _sample(kind: GameSpec) -> Story:
    record = write_agn(sample_record(kind, seed=1, most_turns=_SAMPLED))
    return Story(verify_transcript(next(read_agn(record, "")), Settings(variants=(kind,))))


def _start(kind: GameSpec, story: Story) -> str:
    board = f"The board: {kind.about.board.rstrip('.')}. " if kind.about.board else ""
    held = _pieces(story.scene(0))
    if story.run.game.setup and held:
        return f"{board}The start can vary. The figure shows one, with {held}."
    return f"{board}It starts {f'with {held}, as in the figure' if held else 'empty'}."


def _bands(scene: Scene) -> str:
    if not any(edge.colour in scene.colours for edge in scene.edges):
        return ""
    return "A band of a side's colour marks each edge that it plays for."


def _pieces(scene: Scene) -> str:
    bare = (piece._replace(height=None, label="") for piece in scene.pieces)
    counts = Counter(piece_noun(piece) for piece in bare if piece.shape != "text")
    if any(piece.height for piece in scene.pieces) or len(counts) > _MOST_KINDS_NAMED:
        return f"pieces on {len({piece.cell for piece in scene.pieces})} cells"
    return listed(f"{count} {noun}{'s' * (count > 1)}" for noun, count in counts.items())


def _settling(kind: GameSpec) -> list[str]:
    """What the rules say, where a choice or a coin settles the sides or who moves first."""
    return list(filter(_SETTLES_SIDES.search, map(PlainWords(kind).rule, kind.about.rules)))


def _opener(kind: GameSpec, story: Story) -> str:
    start, mover = story.scene(0), story.run.game.start().mover
    if said := primer_of(kind).opener or " ".join(_settling(kind)):
        return said
    if not start.coloured_sides:
        return "Either player opens, and is then called the first player."
    first, second = (start.colours[side].capitalize() for side in (mover, 1 - mover))
    return f"{first} opens, and {second} replies."


def _example(story: Story, match_id: str, crop: bool) -> Example | None:
    if (step := telling_turn(story, _EARLY if match_id else _SAMPLED)) is None:
        return None
    played, scene = story.run.history[step - 1], story.scene(step)
    name = story.report.players[played.seat] if match_id else ""
    who = name or ("the first player", "the second player")[played.seat]
    if scene.coloured_sides and not _settling(story.run.game.spec):
        colour = scene.colours[played.position.seat(played.seat)].capitalize()
        who = f"{name} ({colour})" if name and name != colour else colour
    source = "a recorded match" if match_id else "a game of random moves"
    if match_id and all(story.report.players):
        source = f"the match {' v '.join(story.names)}"
    marks = replace(story.marks(step), reasons=())
    touched = (*marks.last, *marks.changed, *marks.crosses, *chain(*marks.arrows))
    area = area_round(scene, touched) if crop and not marks.fresh else None
    before = board_picture(story.scene(step - 1), area=area)
    after = board_picture(scene, marks, area)
    return Example(
        sentence(f"turn {step} of {source}, played by {who}"),
        tuple(told_moves(story, step)),
        _legend(marks),
        before._replace(description=f"Before turn {step}"),
        after._replace(description=f"After turn {step}"),
        match_id,
        step,
    )


def _legend(marks: Marks) -> str:
    meanings = {
        "a ring marks what was just placed or moved": marks.last,
        "an arrow is a move": marks.arrows,
        "a cross is a capture": marks.crosses,
        "a dot marks a cell that changed": marks.changed,
        "a yellow border marks the new link or wall": marks.fresh,
    }
    shown = listed(meaning for meaning, marked in meanings.items() if marked)
    cells = "A cell is named by the letter of its column and the number of its row."
    return f"{cells} {sentence(shown)}".strip()
