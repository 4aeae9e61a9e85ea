from replay.boards import Board, square
from replay.rules.about import About, Ruling
from replay.rules.flag_race import NOTATION, STALEMATE, FlagRace
from replay.rules.stones import Stones


class FlagIt(FlagRace):
    about = About(
        "Flag It",
        family="movement",
        designer="Bill Taylor",
        year=2004,
        board="13 by 13 squares",
        rules=(
            "Each side has seven stones, five of them screening the enemy's base. Red opens and "
            "has the base j10; Green has d4. The flag starts in the centre.",
            "A turn moves one stone along a row, column or diagonal, as many cells as there are "
            "stones on that whole line.",
            "It may pass over friends but not enemies, and captures an enemy that it lands on.",
            "A stone that lands on the flag, or on its carrier, carries it from then on.",
            "Bringing the flag to your own base wins.",
        ),
        notation=NOTATION,
        rulings=(
            Ruling(
                "The loose flag neither counts nor blocks. The option loose_flag counts it.",
                "In the match c7 moves four cells along a row of four stones and the flag. "
                "No move passes over the loose flag.",
            ),
            STALEMATE,
        ),
        source="Flag Grid, World of Abstract Games",
        confirmed=True,
    )
    base_names = ("j10", "d4")
    start_is_published = True

    def make_board(self) -> Board:
        return square(13)

    def usual_armies(self) -> Stones:
        return self.army("c7 d6 e5 f4 g3 k12 l11"), self.army("k7 j8 i9 h10 g11 c2 b3")

    def ranges(self, source: int, direction: str, counted: int) -> set[int]:
        return {(counted & self.lines[direction][source]).bit_count()}


GAME = FlagIt
