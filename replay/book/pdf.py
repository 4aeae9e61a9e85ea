"""Sets a volume as PDF, by `templates/book.typ`."""

from collections.abc import Callable
from importlib.resources import files

from msgspec import to_builtins
from msgspec.structs import replace

from replay.book.blocks import Volume
from replay.draw.pdf import sign_without_font, typeset

_PAPERS = {"b5": (176, 250), "a4": (210, 297), "letter": (215.9, 279.4)}  # in millimetres


def book_pdf(volume: Volume, paper: str, warn: Callable[[str], None]) -> bytes:
    program = files(__package__).joinpath("templates/book.typ").read_text("utf-8")
    data = {**to_builtins(replace(volume, figures={})), "paper": _PAPERS[paper]}
    if sign := sign_without_font(f"{data}{volume.figures}"):
        warn(f"no bundled font has {sign} (U+{ord(sign):04X}), so this computer's fonts are tried")
    return typeset(program, data, volume.figures, system_fonts=bool(sign))
