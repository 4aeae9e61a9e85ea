import re
from collections.abc import Sequence

from notation.moves import Score
from notation.scoresheet import Scoresheet
from notation.transcript import Diagram
from replay.boards import Board, hexagon
from replay.rules.about import About, Ruling
from replay.rules.claims import Sides
from replay.rules.grow_or_jump import GrowOrJump
from replay.rules.kinds import Ranks, either_case, three_way_kinds
from replay.rules.options import Option, as_published, hexagon_side, row_lengths
from replay.rules.scoring import higher_score
from replay.rules.values import Outcome, Position

SIDE = 9
STARTS = {
    "pictured": ("i1 C5 m13", "y9 G9 q17", "e5 m5 i17", "u5 e13 y17", "q1 a9 i9", "y1 u13 C13"),
    "played": ("i1 C5 m13", "e5 y9 i17", "m5 G9 q17", "u5 e13 y17", "y1 i9 C13", "q1 a9 u13"),
}
_SCORE = re.compile(r"\d+-\d+")


def _hole(diagram: Diagram) -> int | None:
    """By the cells that a printed board's middle row lacks."""
    missing = len(diagram.rows) - row_lengths(diagram)[len(diagram.rows) // 2]
    return None if diagram.script else (missing + 1) // 2


def _shows_the_types(sheet: Scoresheet) -> bool:
    """The layouts fill the same cells, so only scores or a later diagram tell them apart."""
    transcript = sheet.transcript
    words = (word.text for row in transcript.rows for word in row.words)
    scores = sum(_SCORE.fullmatch(word) is not None for word in words)
    return scores > 1 or any(
        diagram.after_rows != 0 for diagram in transcript.diagrams if not diagram.script
    )


class TricouleurHexxagon(GrowOrJump):
    about = About(
        "Tricouleur Hexxagon",
        family="growth",
        designer="Bill Taylor",
        year=2005,
        board="hexagon of side 9 with a hole of 7 cells",
        rules=(
            "Each side starts with three red (A), three green (B) and three blue (C) pieces.",
            "A turn is up to four moves, after opening turns of one and three, or a pass.",
            "A move grows a piece on an empty cell beside a friend of its type, or jumps a piece "
            "to an empty cell two away, over anything.",
            "The piece that lands removes adjacent enemies of its own type, and turns adjacent "
            "enemies of the type that it beats into copies of itself. Red beats green, green beats "
            "blue, and blue beats red.",
            "After two passes in a row, the side with more pieces wins.",
        ),
        notation=(
            "`k13` grows, without saying which type; `u13q13` jumps; `9-12` is the running score. "
            "In diagrams the first side has capitals.",
            "Standard: `A@k13` and `u13-q13`, followed by `:cell` for each removal. The set-up "
            "keys are `A`, `B`, `C`, `a`, `b` and `c`; `start=unknown` refuses only what no "
            "start could allow.",
        ),
        rulings=(
            Ruling(
                "The option layout picks the page's picture or the start that its match was played "
                "from, which is inferred. They differ in green and blue. The second is tried only "
                "for a record with running scores or a diagram.",
                "From the picture the match's scores fail from turn 8. From the inferred start its "
                "final diagram comes out exactly.",
            ),
            Ruling(
                "A beaten piece changes both owner and type, and a piece may move twice in a turn.",
                "The match's final diagram bears out the first; no rule bars the second.",
            ),
            Ruling(
                "A match on another board or from other cells, with no diagram of its start, is "
                "checked only for moves that no start could allow.",
                "No other set-up was published.",
            ),
            Ruling(
                "A turn may stop short, and equal numbers of pieces draw.",
                "The rules list passing among the moves of a turn. They are silent on a tie.",
            ),
        ),
        source="Tricouleur Hexxagon, World of Abstract Games",
        titles=("Tricoleur Hexxagon",),
        confirmed=True,
    )
    options = (
        as_published(hexagon_side(SIDE, low=4, high=13)),
        Option(
            "hole",
            2,
            "cells along each side of the central hole",
            high=3,
            measure=_hole,
            published="the board has a hole of seven cells",
        ),
        Option(
            "scores", "second", "whose running score is first", ("second", "first"), fitted=True
        ),
        Option(
            "layout",
            "pictured",
            "the starting position",
            tuple(STARTS),
            fitted=True,
            published="the pieces start as pictured",
            sign=_shows_the_types,
        ),
    )
    turns = "134*"
    passing = "free"
    short_turns = True
    usual_side = SIDE
    kinds = three_way_kinds("ABC", ("red", "green", "blue"))
    setup_keys = (*"ABCabc", "start")
    legends = either_case("ABC")
    start_is_published = True

    def make_board(self) -> Board:
        whole = hexagon(self.number("side"))
        centre = len(whole.cells) // 2
        hole = (c for c in whole.cells if whole.distance(centre, c) < self.number("hole"))
        return hexagon(self.number("side"), without=" ".join(whole.names[cell] for cell in hole))

    def usual_start(self) -> Sequence[str] | None:
        return STARTS[str(self.settings["layout"])] if self.number("side") == SIDE else None

    def removed_by(self, kind: int) -> int:
        return self.kind_index[self.kinds[kind].letter.swapcase()]

    def judge(self, position: Position[Ranks], finished: Position[Ranks]) -> Outcome | None:
        if position.passes < 2 or self.start_is_unknown:
            return None
        return higher_score(self.score(position), "both players passed", "pieces")

    def expected_score(self, position: Position[Ranks], claim: Score, sides: Sides) -> Score | None:
        if self.start_is_unknown:
            return None
        first, second = self.score(position)
        return Score((first, second) if self.settings["scores"] == "first" else (second, first))


GAME = TricouleurHexxagon
