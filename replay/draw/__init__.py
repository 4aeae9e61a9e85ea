"""Pictures of positions. Nothing here knows a game: it reads scenes, effects and outcomes.

A scene becomes `primitives`, which `svg`, `raster`, `gif` and `pdf` write out. Only the last
three need a library, and nothing imports them until their format is asked for.
"""

from replay.draw.board import board_layers
from replay.draw.caption import Caption, captioned, player, tallies
from replay.draw.svg import to_svg
from replay.scene import Scene

__all__ = ["scene_svg"]


def scene_svg(scene: Scene) -> str:
    """A bare position, with its coordinates and any tallies."""
    names = scene.colours if scene.coloured_sides else ("first", "second")
    players = [player(scene, side, names[side].capitalize()) for side in (0, 1)]
    caption = Caption("", tuple(p for p in players if p.tallies), (tallies(scene, None),))
    return to_svg(captioned(board_layers(scene).picture(), caption))
