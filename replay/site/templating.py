"""The templates, which escape whatever they are given."""

from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from replay.draw.primitives import plain
from replay.explain.glossary import CONFIDENCES, VERDICTS
from replay.explain.phrases import sentence
from replay.rules.claims import counted

STATIC = Path(__file__).parent / "static"


@cache
def _environment() -> Environment:
    templates = Environment(
        loader=FileSystemLoader(Path(__file__).parent / "templates"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        finalize=_without_controls,
    )
    templates.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    templates.filters["sentence"] = sentence
    templates.globals.update(verdicts=VERDICTS, confidences=CONFIDENCES, counted=counted)
    return templates


def render(template: str, **values: object) -> str:
    return _environment().get_template(template).render(**values)


def _without_controls(value: object) -> object:
    """Markup is of our own making, and is left as it is."""
    return "\n".join(map(plain, value.split("\n"))) if type(value) is str else value
