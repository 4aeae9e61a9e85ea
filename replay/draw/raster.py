"""Writes pictures as PNG, by way of their SVG."""

from resvg_py import svg_to_bytes

from replay.draw.primitives import Picture
from replay.draw.svg import FONT, to_svg
from replay.draw.typeface import font_folders


def to_png(picture: Picture, width: int, *, paper: bool = True) -> bytes:
    svg = to_svg(picture, paper=paper)
    return bytes(
        svg_to_bytes(
            svg_string=svg,
            width=width,
            background="white" if paper else None,
            skip_system_fonts=True,
            font_dirs=font_folders(svg) if "<text" in svg else None,
            font_family=FONT,
        )
    )
