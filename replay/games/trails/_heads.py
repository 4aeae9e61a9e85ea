"""The part of the rule sheet that Medusa and Hydra share."""

from replay.rules.about import Ruling

RULES = (
    "The players agree on the most heads, as in the title `(3)`. Heads belong to nobody.",
    "A turn slides one head along a line of empty cells. Every cell that it leaves or crosses is "
    "spent for good.",
    "While there are fewer heads than agreed, a slide leaves a new head where it began.",
    "A player who cannot move loses.",
)
NOTATION = (
    "`h8` gives only where a head lands. `hb8` adds the column that it came from, and `c4b5` the "
    "whole cell. Diagrams show heads as x and the trail as o.",
    "Standard: `h2-h8`, and `@e5` for a dropped first head.",
)
LAST_MOVE_WINS = Ruling(
    "The last player to move wins.",
    "No goal is printed with the game. The page on Un calls that game Hydra with one head, and "
    "there a player with no move loses.",
)
