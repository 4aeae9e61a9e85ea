"""SGF: our own files, and Hex, Gomoku and Connect6 as HexGui and Little Golem write them."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from string import ascii_lowercase
from typing import NamedTuple

from notation.foreign.placements import (
    SWAP,
    cell,
    fill,
    hex_options,
    mirrored,
    plain,
    record_date,
    stone,
)
from notation.foreign.sgf_trees import POSITIONS, RECORD, Tree, Value, seal
from notation.record.agn import read_agn
from notation.record.drafts import RecordDraft, transcripts_of
from notation.sources.document import Line
from notation.transcript import Transcript, Word

_GAMES = {
    "1": "Go", "2": "Othello", "3": "chess", "4": "gomoku", "6": "backgammon",
    "9": "Lines of Action", "11": "hex", "18": "Amazons", "21": "Twixt", "511": "connect6",
}  # fmt: skip
_USUAL_SIZES = {"hex": 11, "gomoku": 15, "connect6": 19}
_CELL = re.compile(r"([a-z])([0-9]{1,2}|[a-z])")
_DATE = re.compile(r"([0-9]{4})(?:-([0-9]{2})(?:-([0-9]{2}))?)?")
_COMMENTED_TURN = re.compile(r"[0-9]+\. (.*)")
_ENDINGS = ("resign", "forfeit")
_OTHER = {"B": "W", "W": "B"}


class _Move(NamedTuple):
    colour: str
    value: Value

    @property
    def text(self) -> str:
        return self.value.text.strip().lower()


def read_tree(tree: Tree, lines: Sequence[Line], path: str) -> Iterator[Transcript]:
    """Raises `SourceError` for a tree that is not read."""
    stated, _, record = tree.root(RECORD).partition(":")
    texts = ({name: [v.text for v in values] for name, values in n.items()} for n in tree.nodes)
    if record and tree.is_whole and stated == seal(texts):
        yield from read_agn("\n" * (tree.nodes[0][RECORD][0].line.number - 1) + record, path)
        return
    draft = RecordDraft(path, lines[tree.first].number)
    draft.last_line = lines[tree.last].number
    moves = [_Move(c, node[c][0]) for node in tree.nodes for c in node if c in _OTHER]
    game = _game(tree, moves)
    size = re.fullmatch(r"([0-9]{1,3})(?::\1)?", tree.root("SZ") or str(_USUAL_SIZES.get(game)))
    if POSITIONS in tree.root("C") and not record and not moves:
        _fill_from_comments(draft, tree)
    elif POSITIONS in tree.root("C"):
        draft.refuse(draft.line, "our SGF of positions, since edited; convert the match again")
    elif game not in _USUAL_SIZES:
        why = "Hex, Gomoku, Connect6 and our own files are"
        draft.refuse(draft.line, f"an SGF record of {game}, which is not read; {why}")
    elif any("AB" in node or "AW" in node or "AE" in node for node in tree.nodes):
        draft.refuse(draft.line, "an SGF position that is set up and not played, which is not read")
    elif not size:
        draft.refuse(draft.line, "an SGF board that is not square, which is not read")
    elif not moves:
        draft.refuse(draft.line, "an SGF record without moves")
    else:
        _fill_from_moves(draft, tree, game, int(size[1]), moves)
    if tree.variations:
        draft.remarks.append(f"only the main line is read; variations left out: {tree.variations}")
    yield from transcripts_of([draft])


def _is_little_golem(tree: Tree) -> bool:
    return "littlegolem" in tree.root("SO").lower()


def _game(tree: Tree, moves: list[_Move]) -> str:
    """Little Golem writes no GM, but names the game in a tournament's title."""
    if number := "".join(filter(str.isalnum, tree.root("GM")))[:20].lower():
        return _GAMES.get(number, f"the game GM[{number}]" if number.isdecimal() else number)
    if not _is_little_golem(tree):
        return "Go"
    if event := re.match(r"(connect6|[a-z]{1,20})[0-9]*\.", tree.root("EV").lower()):
        return event[1]
    if any(re.fullmatch(r"(?:[a-z][0-9]+){2}", move.text) for move in moves):
        return "connect6"
    return "hex" if moves and moves[0].colour == "W" else "a game that it does not name"


def _tags(tree: Tree, first: str) -> dict[str, str]:
    """`first` is the colour by which PB, PW and RE know the player who opens."""
    date, result = _DATE.match(tree.root("DT")), tree.root("RE").upper()
    tags = {
        "First": tree.root(f"P{first}"),
        "Second": tree.root(f"P{_OTHER[first]}"),
        "Date": record_date(*date.groups()) if date else "",
        "Missing": "" if tree.is_whole else "the end of the file",
    }
    if result in ("0", "DRAW"):
        tags["Result"] = "1/2-1/2"
    elif re.match(r"[BW](?:\+|$)", result):
        tags["Result"] = "1-0" if result[0] == first else "0-1"
        tags["Termination"] = "resignation" if result[2:3] == "R" else ""
    return tags


def _fill_from_moves(
    draft: RecordDraft, tree: Tree, game: str, size: int, moves: list[_Move]
) -> None:
    opener, is_golem = moves[0].colour, _is_little_golem(tree)
    swap = moves[1].text if len(moves) > 1 and moves[1].text.startswith(SWAP) else ""
    # Old programs write swap-pieces and mean sides, so the colour that moves next decides.
    swaps_pieces = bool(swap) and (
        moves[2].colour == opener if moves[2:] else is_golem or swap == "swap-pieces"
    )
    ending = moves.pop() if moves[-1].text in _ENDINGS else None
    turns = _turns(moves)
    if swaps_pieces:
        turns[0] = [mirrored(word) for word in turns[0]]
        draft.remarks.append("the players swap pieces, so the first stone is read as mirrored")
    # The players go by the colours that they start with, or by those held after swap-sides.
    tags = _tags(tree, "B" if is_golem else _OTHER[opener] if swap == "swap-sides" else opener)
    if ending:
        first_plays = _OTHER[opener] if swap and not swaps_pieces else opener
        tags.setdefault("Result", "0-1" if ending.colour == first_plays else "1-0")
        tags["Termination"] = "resignation" if ending.text == "resign" else ""
    options = f"size={size}"
    if game == "hex":
        options = hex_options(size, opens_across=(opener == "W" and not is_golem) != swaps_pieces)
        lengths = [len(turn) for turn in turns]
        game = "hex-12" if lengths[:2] == [1, 2] and set(lengths[1:-1]) <= {2} else game
    fill(draft, {"Game": game, "Options": options, **tags}, turns)


def _fill_from_comments(draft: RecordDraft, tree: Tree) -> None:
    """Our files that hold no record have each turn in a comment, and the options in GC."""
    turns = []
    for comment in (node["C"][0] for node in tree.nodes[1:] if "C" in node):
        if found := _COMMENTED_TURN.match(comment.text):
            place = comment.line.locate(comment.x)
            turns.append([Word(action, *place, 0) for action in plain(found[1]).split()])
    opening = tree.nodes[1] if len(tree.nodes) > 1 else {}
    has_swap = any(word.text == SWAP for turn in turns for word in turn)
    first = "W" if ("AW" in opening and "AB" not in opening) != has_swap else "B"
    pairs = [pair for pair in tree.root("GC").split() if "=" in pair]
    tags = {
        "Game": tree.root("GN").rpartition("-")[0] or tree.root("GN") or "unnamed",
        "Options": " ".join(pair for pair in pairs if pair[0].islower()),
        "Setup": " ".join(pair for pair in pairs if not pair[0].islower()),
    }
    draft.remarks.append("the game, and who opens, are told from GN and the first stone's colour")
    fill(draft, tags | _tags(tree, first), turns)


def _turns(moves: list[_Move]) -> list[list[Word]]:
    """A turn of several stones is a run of nodes of one colour, or one node of several cells."""
    runs = groupby(moves, lambda move: SWAP if move.text.startswith(SWAP) else move.colour)
    return [[word for move in run for word in _stones(move)] for _, run in runs]


def _stones(move: _Move) -> Iterator[Word]:
    text, line, x = move.text, move.value.line, move.value.x
    if text.startswith(SWAP) or len(text) > 6 or _CELL.sub("", text) or text in ("", "pass"):
        yield stone(SWAP if text.startswith(SWAP) else "", text or "pass", line, x)
        return
    for found in _CELL.finditer(text):
        row = int(found[2]) - 1 if found[2].isdecimal() else ascii_lowercase.index(found[2])
        yield stone(cell(ascii_lowercase.index(found[1]), row), found[0], line, x + found.start())
