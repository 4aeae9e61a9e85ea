"""Writes pictures as PNG, by way of their SVG."""

from resvg_py import svg_to_bytes

from replay.draw.primitives import Picture
from replay.draw.svg import FONT, to_svg
from replay.draw.typeface import BOLD, REGULAR


def to_png(picture: Picture, width: int) -> bytes:
    return bytes(
        svg_to_bytes(
            svg_string=to_svg(picture),
            width=width,
            background="white",
            skip_system_fonts=True,
            font_files=[str(REGULAR), str(BOLD)],
            font_family=FONT,
        )
    )
