from replay.rules.about import About
from replay.rules.edge_games import TriangleGame, triangle_options


class Y(TriangleGame):
    about = About(
        "Y",
        family="connection",
        designer="Charles Titus and Craige Schensted",
        year=1953,
        board="triangle of side 10",
        rules=(
            "A turn places one stone on an empty cell.",
            "After the opening stone, the second player may swap sides instead of placing.",
            "One chain that touches all three edges wins. A corner belongs to both of its edges.",
        ),
        notation=(
            "`j5` places a stone. A letter is half a cell wide, and rows count from the top.",
            "Standard: `@j5`, `swap`.",
        ),
        source="Y, World of Abstract Games",
    )
    options = triangle_options(10, published=True)
    swap_after = 1


GAME = Y
