"""Sets a volume as one page that needs no other file and no script."""

from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from notation.record.prose import prose_html
from replay.book.blocks import Volume, contents


def book_html(volume: Volume) -> str:
    templates = Environment(
        loader=FileSystemLoader(Path(__file__).parent / "templates"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    templates.filters["prose"] = lambda words: Markup(prose_html(words))
    templates.filters["svg"] = lambda panel: Markup(volume.figures[panel.file].strip())
    templates.filters["kind"] = lambda block: type(block).__name__
    return templates.get_template("book.html").render(book=volume, contents=contents(volume))
