"""The names over a table's columns: who they are, and the symbols that are fused with them."""

import unicodedata
from collections.abc import Sequence
from functools import cache, lru_cache
from importlib.resources import files
from typing import NamedTuple

FIRST_PERSON = frozenset({"i", "me", "my", "myself", "eu", "mim"})
SECOND_PERSON = frozenset({"you", "your", "tu", "voce", "ti"})
_SYMBOLS = frozenset("xo")
_DIRECTIONS = frozenset("hv")  # in games of connection: `Bxv`, `Jo-H`


class Heading(NamedTuple):
    """`symbol` is x, o or "". `known` says that `name` is one of the archive's correspondents."""

    name: str
    symbol: str = ""
    known: bool = False


@lru_cache(maxsize=4096)
def plain(text: str) -> str:
    """Lower-case letters and digits, without accents."""
    return "".join(c for c in unicodedata.normalize("NFKD", text).casefold() if c.isalnum())


@cache
def correspondents() -> tuple[tuple[str, ...], ...]:
    """Each one's names, the usual one first."""
    text = files("notation").joinpath("correspondents.txt").read_text("utf-8")
    return tuple(tuple(line.split()) for line in text.splitlines() if line[:1] not in "#")


def is_called(word: str, names: Sequence[str]) -> bool:
    """Whether a word is one of these names, the start of the first, or their initials."""
    said, forms = plain(word), [plain(name) for name in names if name]
    if not said or not forms:
        return False
    initials = iter(form[0] for form in forms)
    if word.isupper() and said[0] == forms[0][0] and all(letter in initials for letter in said):
        return True
    is_shortened = len(forms[0]) > 3 and word.istitle() and said.startswith(forms[0])
    return said in forms or forms[0].startswith(said) or set(said) == {forms[0][0]} or is_shortened


def full_name(name: str) -> tuple[str, ...]:
    return next((names for names in correspondents() if names[0] == name), tuple(name.split()))


@lru_cache(maxsize=1024)
def correspondent(label: str) -> Heading | None:
    """Who is meant by `Bill`, `BT` or `Taylor`, also with a symbol fused on: `Bx`, `Bilx`."""
    word, _, after = label.removesuffix("'s").partition("-")
    if len(word) == 3 and word[1] in _SYMBOLS and word[2] in _DIRECTIONS:
        word = word[:2]
    for names in correspondents():
        if is_called(word, names) or (len(word) > 1 and _is_fused(word, names)):
            return Heading(names[0], _symbol(after) or _symbol(word[-1]), True)
    return None


def _is_fused(word: str, names: Sequence[str]) -> bool:
    stem = word.rstrip(word[-1]) if word[-1].isupper() else word[:-1]
    return is_called(stem, names) and (len(stem) > 3 or word[-1].lower() in _SYMBOLS)


def _symbol(text: str) -> str:
    letters = set(text.strip("-").lower())
    return letters.pop() if len(letters) == 1 and letters <= _SYMBOLS else ""


def _stranger(label: str) -> Heading:
    """A symbol stands alone, after a hyphen, or in another case than the name: Ann-O, AnnX, Ax."""
    name, hyphen, after = label.partition("-")
    if symbol := _symbol(label):
        return Heading("", symbol)
    if plain(name) in FIRST_PERSON | SECOND_PERSON:
        return Heading("", _symbol(after))
    if hyphen and len(after.strip("-")) <= 3:
        return Heading(name, _symbol(after))
    stem = label.rstrip("XO")
    if stem[-1:].islower() and stem != label:
        return Heading(stem, _symbol(label[len(stem) :]))
    if len(label) == 2 and label[0].isupper() and label[1] in _SYMBOLS:
        return Heading(label[0], label[1])
    return Heading(label)


def read_headings(labels: Sequence[str]) -> tuple[Heading, Heading] | None:
    """Those of the left and the right column. Symbols count only if each has its own."""
    return _headings(tuple(labels)) if len(labels) > 1 else None


@lru_cache(maxsize=1024)
def _headings(labels: tuple[str, ...]) -> tuple[Heading, Heading]:
    known = {found.name: found for found in map(correspondent, reversed(labels)) if found}
    over_columns = labels[0], labels[-1] if len(labels) < 4 else labels[len(labels) // 2]
    if len(known) == 2:
        first = next(filter(None, map(correspondent, labels)))
        left, right = first, next(h for h in known.values() if h.name != first.name)
    else:
        left, right = map(_stranger, over_columns)
    if {left.symbol, right.symbol} == _SYMBOLS:
        return left, right
    if len(known) != 2:  # then `Jo` is a name, and no J with a symbol
        left, right = (
            h._replace(name=label) if len(label) == 2 and h.name else h
            for h, label in zip((left, right), over_columns, strict=True)
        )
    return left._replace(symbol=""), right._replace(symbol="")
