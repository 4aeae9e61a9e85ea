from collections.abc import Mapping, Sequence

from notation.scoresheet import Scoresheet
from replay.boards import Board, hexagon
from replay.rules.about import About, Ruling
from replay.rules.diagrams import legend
from replay.rules.grow_or_jump import GrowOrJump
from replay.rules.kinds import Kind, Ranks
from replay.rules.options import Value, hexagon_side
from replay.rules.turn_signs import opens_with_a_full_turn
from replay.rules.values import Outcome, Position

SIDE = 7
START = ("g1 s5 m11", "g5 y7 g13", "a7 s1 s9", "m3 g9 s13")


class FourCouleur(GrowOrJump):
    about = About(
        "Four-Couleur",
        family="growth",
        designer="Bill Taylor",
        year=2012,
        board="hexagon of side 7",
        rules=(
            "One side has the colours B and T, the other J and N, with three pieces of each "
            "(inferred). B beats J, J beats T, T beats N, and N beats B.",
            "A turn is two moves by different pieces.",
            "A move copies a piece onto an empty neighbour, or jumps it to an empty cell two away.",
            "The piece that lands turns the adjacent pieces that it beats to its own colour.",
            "Wiping out an enemy colour wins.",
        ),
        notation=(
            "`Ti5` grows a T and `i5l4` jumps.",
            "Standard: `T@i5` and `i5-l4`. The set-up keys are `B`, `T`, `J` and `N`; "
            "`start=unknown` refuses only what no start could allow.",
        ),
        rulings=(
            Ruling(
                "Inferred: the start has B on g1, s5 and m11, T on g5, y7 and g13, J on a7, s1 and "
                "s9, and N on m3, g9 and s13.",
                "None was published. The match's opening needs most of these pieces, and symmetry "
                "gives the rest. Even with its slips mended, the match does not quite reach its "
                "diagram from this start.",
            ),
            Ruling(
                "The second move is not made by the piece that just landed, nor by its parent if "
                "only one piece can have been that.",
                "Records do not name the parent of a growth.",
            ),
            Ruling(
                "A player with no move passes, and two passes draw.",
                "The rules are silent; this is our choice.",
            ),
            Ruling(
                "The opening turn has one move, unless the table or `turns=2*` gives it two.",
                "The match opens with one. The rules make no such exception, so the report notes "
                "it.",
            ),
        ),
        source="Ataxx, World of Abstract Games",
    )
    options = (hexagon_side(SIDE, low=3, high=13),)
    turns = "12*"
    published_turns = "2*"
    passing = "when stuck"
    usual_side = SIDE
    pieces_act_once = True
    kinds = (
        Kind("B", 0, "white", "J"),
        Kind("T", 0, "yellow", "N"),
        Kind("J", 1, "blue", "T"),
        Kind("N", 1, "black", "B"),
    )
    side_colours = ("white", "black")
    setup_keys = (*"BTJN", "start")
    legends = (legend({letter.lower(): letter for letter in "BTJN"}),)

    @classmethod
    def read_options(cls, sheet: Scoresheet) -> Mapping[str, Value]:
        return {"turns": "2*"} if opens_with_a_full_turn(sheet.transcript, cls.shorthand) else {}

    def make_board(self) -> Board:
        return hexagon(self.number("side"))

    def usual_start(self) -> Sequence[str] | None:
        return START if self.number("side") == SIDE else None

    def judge(self, position: Position[Ranks], finished: Position[Ranks]) -> Outcome | None:
        if self.start_is_unknown:
            return None
        for kind in self.kinds_of[position.mover]:
            if not position.state.stones[kind]:
                return Outcome(finished.mover, f"no {self.kinds[kind].letter} is left")
        return Outcome(None, "neither player can move") if position.passes >= 2 else None


GAME = FourCouleur
