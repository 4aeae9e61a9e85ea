"""Keeps x black and o white, as the players' own diagrams have them, whichever side opens."""

from dataclasses import replace

from replay.scene import Colour, Scene
from replay.verify.report import Report

_OPPOSITE: dict[Colour, Colour] = {"black": "white", "white": "black"}


def prints_opener_as_o(report: Report) -> bool:
    """Players who are called Black and White keep the colours that the game gives them."""
    named = any(name.lower() in _OPPOSITE for name in report.players)
    return not named and report.spelling.get("x", "x").lower() == "o"


def with_colours_exchanged(scene: Scene) -> Scene:
    """What belongs to neither side keeps its colour."""
    if scene.colours != ("black", "white"):
        return scene

    def other(colour: Colour, owned: bool = True) -> Colour:
        return _OPPOSITE.get(colour, colour) if owned else colour

    return replace(
        scene,
        colours=("white", "black"),
        pieces=tuple(
            piece._replace(
                colour=other(piece.colour, piece.side is not None or piece.shape == "post")
            )
            for piece in scene.pieces
        ),
        links=tuple(k._replace(colour=other(k.colour, k.side is not None)) for k in scene.links),
        regions=tuple(region._replace(colour=other(region.colour)) for region in scene.regions),
        tints=tuple(tint._replace(colour=other(tint.colour)) for tint in scene.tints),
        edges=tuple(edge._replace(colour=other(edge.colour)) for edge in scene.edges),
    )
