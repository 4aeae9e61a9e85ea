from replay.boards import Board, hexagon
from replay.rules.about import About, Ruling
from replay.rules.heads import HeadsGame, Slime, head_options
from replay.rules.options import as_published, hexagon_side
from replay.rules.values import Position


class Un(HeadsGame):
    about = About(
        "Un",
        family="trails",
        designer="João Pedro Neto",
        year=2003,
        board="hexagon of side 5",
        rules=(
            "The opener chooses the neutral stone's cell, and the opponent who slides first.",
            "A turn slides the stone any distance in a straight line over empty cells. The cells "
            "that it leaves are closed for good.",
            "A player who cannot slide loses.",
        ),
        notation=(
            "`f2` is the cell where the stone stops. Diagrams show it as x and its trail as o.",
            "Standard: `@i5`, `i5-f2`, and `swap` to make the dropper slide first.",
        ),
        rulings=(
            Ruling(
                "With `first_head=centre` the stone begins on the centre and the record opens "
                "with a slide. A record is read so where that fits it better.",
                "The sample match writes no drop, and its diagram has a trail from the centre to "
                "its first cell.",
            ),
            Ruling(
                "The cell that a slide starts from is closed too.",
                "Every diagram on the page shows it so.",
            ),
        ),
        source="Un, World of Abstract Games",
        confirmed=True,
    )
    options = (
        as_published(hexagon_side(5)),
        *(o for o in head_options(1, "dropped") if o.name != "heads"),
    )
    swap_after = 1

    def make_board(self) -> Board:
        return hexagon(self.number("side"))

    def may_swap(self, position: Position[Slime]) -> bool:
        return self.settings["first_head"] == "dropped" and super().may_swap(position)


GAME = Un
