"""Writes pictures as SVG."""

from functools import lru_cache
from html import escape
from math import ceil
from weakref import WeakKeyDictionary

from replay.draw.palette import PAPER
from replay.draw.primitives import (
    BASELINE,
    Circle,
    Item,
    Path,
    Picture,
    Stencil,
    Style,
    Text,
    plain,
)

FONT = "Liberation Sans"
# The others have the same widths, so a reader without ours lays the text out alike.
ROOT_STYLE = (
    f'font-family="\'{FONT}\',Arial,Helvetica,sans-serif" text-anchor="middle" '
    'stroke-linecap="round" stroke-linejoin="round"'
)

_written: WeakKeyDictionary[Stencil, str] = WeakKeyDictionary()


def to_svg(picture: Picture, *, paper: bool = True) -> str:
    width, height = ceil(picture.width), ceil(picture.height)
    title = f"<title>{_escaped(picture.description)}</title>" if picture.description else ""
    ground = f'<rect width="{width}" height="{height}" fill="{PAPER}"/>' if paper else ""
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" role="img" {ROOT_STYLE}>'
        f"{title}{ground}{''.join(map(element, picture.items))}</svg>\n"
    )


def element(item: Item) -> str:
    if isinstance(item, Circle):
        centre = f'cx="{_number(item.x)}" cy="{_number(item.y)}" ' if item.x or item.y else ""
        return f'<circle {centre}r="{_number(item.radius)}"{_style(item.style)}/>'
    if isinstance(item, Path):
        end = "Z" if item.closed else ""
        data = "".join(
            f"M{' '.join(f'{_number(x)},{_number(y)}' for x, y in line)}{end}"
            for line in item.lines
            if line
        )
        return f'<path d="{data}"{_style(item.style)}/>'
    if isinstance(item, Text):
        return _text(item)
    if (inner := _written.get(item.stamp)) is None:
        inner = _written[item.stamp] = "".join(map(element, item.stamp.items))
    if item.clip:
        left, top, right, bottom = item.clip
        x, y, width, height = map(_number, (left, top, right - left, bottom - top))
        place = f'x="{x}" y="{y}" width="{width}" height="{height}"'
        inner = f'<svg {place} viewBox="{x} {y} {width} {height}">{inner}</svg>'
    scale = f" scale({item.scale:g})" if item.scale != 1 else ""
    opacity = f' opacity="{item.opacity:g}"' if item.opacity != 1 else ""
    shift = f"translate({_number(item.x)} {_number(item.y)})"
    return f'<g transform="{shift}{scale}"{opacity}>{inner}</g>'


def _text(text: Text) -> str:
    extras = ' font-weight="bold"' if text.bold else ""
    extras += ' text-anchor="start"' if text.anchor == "start" else ""
    extras += f' class="{text.role}"' if text.role else ""
    return (
        f'<text x="{_number(text.x)}" y="{_number(text.y + BASELINE * text.size)}" '
        f'font-size="{text.size:g}" fill="{text.colour}"{extras}>{_escaped(text.text)}</text>'
    )


def _escaped(text: str) -> str:
    return escape(plain(text), quote=False)


@lru_cache(maxsize=8192)
def _number(value: float) -> str:
    return f"{round(value, 1) + 0.0:g}"


@lru_cache(maxsize=256)
def _style(style: Style) -> str:
    text = f' fill="{style.fill or "none"}"'
    if style.stroke:
        text += f' stroke="{style.stroke}" stroke-width="{style.width:g}"'
    if style.opacity != 1:
        text += f' opacity="{style.opacity:g}"'
    if style.dash:
        text += f' stroke-dasharray="{style.dash:g}"'
    return text
