"""The date that a page or a post gives itself, on a line of its own."""

import re
from datetime import date

_MONTHS = (
    ("jan",), ("feb", "fev"), ("mar",), ("apr", "abr"), ("may", "mai"), ("jun",), ("jul",),
    ("aug", "ago"), ("sep", "set"), ("oct", "out"), ("nov",), ("dec", "dez"),
)  # fmt: skip
_DATE_LINE = re.compile(
    r"\s*(?:(?:posted|published|sent|dated?|publicado)(?: on| em)?:? +)?(?:[^\W\d_][\w-]{2,12}, +)?"
    r"(?:(?P<month>[a-z]{3})[a-z]*\.? (?P<day>\d\d?)(?:st|nd|rd|th)?,? (?P<year>\d{4})"
    r"|(?P<day2>\d\d?)(?:st|nd|rd|th)? (?:de )?(?P<month2>[a-z]{3})[a-zç]*\.?,?"
    r" (?:de )?(?P<year2>\d{4})"
    r"|(?P<year3>\d{4})[-./](?P<month3>\d\d)[-./](?P<day3>\d\d))"
    r"(?:(?:,| at|,? às)? +\d\d?:\d\d(?::\d\d)? ?(?:[ap]m)?)?\s*",
    re.IGNORECASE,
)
_LONGEST_LINE = 70


def date_on(text: str) -> str:
    """As `2007.05.17`, or "" if the line says anything else as well."""
    found = _DATE_LINE.fullmatch(text) if len(text) <= _LONGEST_LINE else None
    if not found:
        return ""
    parts = {name.rstrip("23"): value for name, value in found.groupdict().items() if value}
    named = (n for n, names in enumerate(_MONTHS, 1) if parts["month"].lower() in names)
    month = int(parts["month"]) if parts["month"].isdigit() else next(named, 0)
    try:
        return f"{date(int(parts['year']), month, int(parts['day'])):%Y.%m.%d}"
    except ValueError:
        return ""
