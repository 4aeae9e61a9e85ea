"""A comment that asks for a figure: `[%figure mark=c3,d4 label=e5=A] Its caption.`"""

import re
from typing import NamedTuple

from notation.errors import InputError

_OPENING = re.compile(r"\[%(?:figure|diagram)\b|\[#(?=\])", re.IGNORECASE)
_OPTIONS = re.compile(r'((?:[^\]"]|"[^"]*")*)\]')
_OPTION = re.compile(r'(?:[^\s"]|"[^"]*")+')
_VALUED = ("mark", "label", "arrow", "turns")
_SWITCHES = ("crop", "numbers", "no-numbers", "by-row")


class FigureRequest(NamedTuple):
    """The values are written as for the options of `replay diagram`."""

    caption: str = ""
    marks: tuple[str, ...] = ()
    labels: tuple[str, ...] = ()
    arrows: tuple[str, ...] = ()
    turns: str | None = None
    numbers: bool | None = None
    by_row: bool = False
    crop: bool = False


def asks_for_figure(comment: str) -> bool:
    return "[" in comment and _OPENING.search(comment) is not None


def figure_request(comment: str) -> FigureRequest:
    """Of a comment that `asks_for_figure`. Raises `InputError` if its options cannot be read."""
    before, after = _OPENING.split(comment, maxsplit=1)
    options = _OPTIONS.match(after)
    if options is None:
        raise InputError("[%figure is not closed by ]")
    caption = f"{before.strip()} {after[options.end() :].strip()}".strip()
    if asks_for_figure(caption):
        raise InputError("each figure needs a comment of its own")
    values: dict[str, list[str]] = {name: [] for name in _VALUED}
    switches = set()
    for option in _OPTION.findall(options[1]):
        name, _, value = option.replace('"', "").partition("=")
        if name.removesuffix("s") in values:
            name = name.removesuffix("s")
        if name in values and value:
            values[name] += value.split(",") if name == "arrow" else [value]
        elif option in _SWITCHES:
            switches.add(option)
        else:
            known = ", ".join([*(f"{name}=" for name in _VALUED), *_SWITCHES])
            raise InputError(f"a figure has no option {option!r}; it takes {known}")
    return FigureRequest(
        caption,
        tuple(values["mark"]),
        tuple(values["label"]),
        tuple(values["arrow"]),
        values["turns"][-1] if values["turns"] else None,
        False if "no-numbers" in switches else "numbers" in switches or None,
        "by-row" in switches,
        "crop" in switches,
    )
