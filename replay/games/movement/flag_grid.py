from dataclasses import replace

from replay.boards import Board, Coordinates, square
from replay.rules.about import About, Ruling
from replay.rules.flag_race import LOOSE_FLAG, NOTATION, STALEMATE, FlagRace
from replay.rules.stones import Stones

FROM_BOTTOM = Coordinates(rows_up=True)


class FlagGrid(FlagRace):
    about = About(
        "Flag Grid",
        family="movement",
        designer="Bill Taylor",
        year=2004,
        board="9 by 9 squares",
        rules=(
            "Each side has six stones and two corner bases: a1 and i9 for Red, who opens, and a9 "
            "and i1 for Green. The flag starts in the centre.",
            "A turn moves one stone in any of eight directions, as many cells as there are stones "
            "in its row or as there are in its column.",
            "It may pass over friends but not enemies, and captures an enemy that it lands on.",
            "A stone that lands on the flag, or on its carrier, carries it from then on.",
            "Bringing the flag to one of your own bases wins.",
        ),
        notation=NOTATION,
        rulings=(
            Ruling(
                "Either count serves for any direction.",
                "In the opening example i3 goes three cells up a column that holds one stone, "
                "from a row that holds three.",
            ),
            Ruling(
                "The loose flag neither counts nor blocks. The option loose_flag counts it.",
                "The rules do not say, but the example has Red able to play e6-e5, which needs a "
                "column of one stone beside the flag.",
            ),
            STALEMATE,
        ),
        source="Flag Grid, World of Abstract Games",
        confirmed=True,
    )
    options = (replace(LOOSE_FLAG, fitted=False, published="the loose flag does not count"),)
    coordinates = FROM_BOTTOM
    base_names = ("a1 i9", "a9 i1")
    start_is_published = True

    def make_board(self) -> Board:
        return square(9, coordinates=FROM_BOTTOM)

    def usual_armies(self) -> Stones:
        return self.army("a7 b8 c9 g1 h2 i3"), self.army("a3 b2 c1 g9 h8 i7")

    def ranges(self, source: int, direction: str, counted: int) -> set[int]:
        return {(counted & self.lines[axis][source]).bit_count() for axis in ("e", "s")}


GAME = FlagGrid
