"""SGF's syntax: game trees, of which the main line is kept."""

import re
import zlib
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import accumulate
from typing import NamedTuple

from notation.limits import MAX_MOVES
from notation.sources.document import Line

# Our own record of the match, in the first node: a seal, a colon, and the text of an .agn file.
RECORD = "AGN"
POSITIONS = "shown position by position on a Go board"  # in the first comment of such a file
OPENING = re.compile(r"\(\s*+;\s*+[A-Z][A-Za-z]{0,20}\s*+\[")

_SEALED = ("B", "W", "AB", "AW", "AE", "PB", "PW", "RE", "SZ")
_TOKEN = re.compile(r"[\s>]*+(?:([();])|([A-Za-z]++)|\[((?:[^\\\]]++|\\.)*+)(\]|\\?\Z))", re.DOTALL)
_ESCAPE = re.compile(r"\\\n|\\(.)", re.DOTALL)


class Value(NamedTuple):
    text: str
    line: Line
    x: int


Node = dict[str, list[Value]]


@dataclass
class Tree:
    """`is_whole` is false if the text ends, or stops being SGF, before the tree does."""

    first: int  # indexes into the lines
    last: int = 0
    nodes: list[Node] = field(default_factory=list)
    variations: int = 0
    is_whole: bool = False

    def root(self, name: str) -> str:
        return self.nodes[0][name][0].text.strip() if name in self.nodes[0] else ""


def trees_in(lines: Sequence[Line]) -> Iterator[Tree]:
    """What stands between the trees is passed over, as SGF allows."""
    text = "\n".join(line.text for line in lines)
    starts = list(accumulate((len(line.text) + 1 for line in lines), initial=0))
    position = 0
    while opening := OPENING.search(text, position):
        position = opening.start()
        tree = Tree(bisect_right(starts, position) - 1)
        depth, name, is_main = 0, "", True
        while not tree.is_whole and (token := _TOKEN.match(text, position)):
            position = token.end()
            sign, word, value, closing = token.groups()
            if sign == "(":
                depth += 1
                tree.variations += not is_main
            elif sign == ")":
                depth, is_main = depth - 1, False
                tree.is_whole = not depth
            elif word:
                name = "".join(filter(str.isupper, word)) or word  # FF[3] allows small letters
            elif is_main and sign:
                tree.nodes.append({})
                is_main = len(tree.nodes) <= 2 * MAX_MOVES
            elif is_main and closing == "]":
                index = bisect_right(starts, token.start(3)) - 1
                found = Value(unescaped(value), lines[index], token.start(3) - starts[index])
                tree.nodes[-1].setdefault(name, []).append(found)
        tree.last = bisect_right(starts, position - 1) - 1
        yield tree


def unescaped(value: str) -> str:
    return _ESCAPE.sub(lambda found: found[1] or "", value) if "\\" in value else value


def seal(nodes: Iterable[Mapping[str, Sequence[str]]]) -> str:
    """Changes if another program changes the moves, and so outdates our record of them."""
    facts = (
        f"{name}{number}{value.strip()}"
        for number, node in enumerate(nodes)
        for name in _SEALED
        for value in sorted(filter(None, node.get(name, ())))
    )
    return f"{zlib.crc32(' '.join(facts).encode(errors='replace')):08x}"
