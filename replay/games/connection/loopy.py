from replay.boards import Board, hexagon
from replay.rules.about import About, Ruling
from replay.rules.loops import Loop
from replay.rules.options import as_published, hexagon_side
from replay.rules.placement import Goal, PlacementGame


class Loopy(PlacementGame):
    about = About(
        "Loopy",
        family="connection",
        designer="Bill Taylor",
        year=2011,
        board="hexagon of side 11",
        rules=(
            "The opening turn places two stones on empty cells, and every later turn four.",
            "The first player to close a loop of their own stones wins.",
        ),
        notation=("`s11` places a stone; `---` is a slot left unplayed.", "Standard: `@s11`."),
        rulings=(
            Ruling(
                "A loop encloses at least one cell, so a triangle is not one.",
                "Play goes on past a triangle in all three published matches.",
            ),
            Ruling(
                "The enclosed cell may be empty or hold a stone of either side.",
                "The rules disregard the inside. It is empty in the first match and hostile in "
                "the third; no match tests a friendly one.",
            ),
            Ruling(
                "The stones of a turn may share a group.",
                "The rules have no restriction, and most published turns would break one.",
            ),
            Ruling("A full board with no loop is a draw.", "Our choice; the rules are silent."),
        ),
        source="The Taylor-Neto Games, World of Abstract Games",
        confirmed=True,
    )
    options = (as_published(hexagon_side(11)),)
    turns = "24*"

    def make_board(self) -> Board:
        return hexagon(self.number("side"))

    def make_goal(self) -> Goal:
        return Loop()


GAME = Loopy
