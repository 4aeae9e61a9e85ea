"""The names that stand above a match: section headings, titles in the text, the page's title."""

import re
from bisect import bisect_right
from dataclasses import dataclass
from typing import Literal

from notation.layout.chat import is_chat, is_sign_off, runs_on, without_chat
from notation.layout.dates import date_on
from notation.layout.page import Page, indent
from notation.lexer import MOVE, kind_of
from notation.people import correspondents
from notation.results import statements_in
from notation.sources.document import Mark
from notation.transcript import Title

_GENERIC = re.compile(
    r"\b(?:examples?|samples?|match(?:es)?|rules?|notes?|puzzles?|solutions?|results?|copyright"
    r"|position|board|diagram|set-?up|definitions?|notation|variants?|history|score|comments?)\b"
    r"|^(?:introduction|synopsis|description|overview|contents|usage|object(?:ive)?|strategy"
    r"|tactics|references|syntax|commands|options|moves|movement|how to|discussion thread)\b"
    r"| (?:vs?\.?|versus) "
    r"|^(?:an?|another|some|two|three|more|our|first|second|final|here|hi|hello|dear|re)\b"
    r"|^(?:the )?(?:game|round|turn|goal|move|drop|pass|board|capture|pie|swap|black|white|cheers"
    r"|thanks|regards|best|play|players|your move|end|ok|yes|no)s?\b[\W\d]*$",
    re.IGNORECASE,
)
_NAMING = re.compile(
    r"variant|version|called|\bis an?\b|\bgame by\b|\bto play\b|matches of|proposed|designed",
    re.IGNORECASE,
)
_HELP_FOR = re.compile(
    r"^(?:help (?:for|on)|(?:the )?rules (?:of|for)|how to play) (?:the game of )?(?!the game)"
    r"|^the game of |(?<=\w) (?:help|rules)$",
    re.IGNORECASE,
)
_REPLY = re.compile(
    r"^(?:(?:re|fwd?) *: *|\[[^\]]{0,40}\] *|(?:a )?new game *[-:,] *)+", re.IGNORECASE
)
GAME_NUMBER = re.compile(r"\b(?:game|match) #?([0-9]{1,4})\b", re.IGNORECASE)
_MARKDOWN = re.compile(r" *#{1,6} +(\w.*?)[ #]*$")
_DESCRIBED = re.compile(r" *+(\w[^,.:;()]{0,40}?) --? (.{0,120}?)\b(?:game|variant)\b")
_ARTICLE = re.compile(r"an? ", re.IGNORECASE)
_UNDERLINE = re.compile(r" *+(?:={3,}+|-{3,}+|~{3,}+)(?!\S)")
_AFTER_NAME = re.compile(r" +[(\[]|  | --? |,| game [0-9#]|:", re.IGNORECASE)
_CAPITALS = re.compile(r"(?:[0-9]+ )?((?:[^\sa-z]*[A-Z]{2}[^\sa-z]*(?: |$))+)(?:[0-9]+\*)?")
_SHORT_NAME = re.compile(r"[A-Z0-9À-Þ][\w*'/()-]*(?: (?:[A-Z0-9][\w*'/()-]*|and|of|in|a|it)){0,3}")
_CAPTION = re.compile(r"\w+-+[xoXO]+|(\w)\1+|[\W\d]+")
_CAPITALISED = r"[A-Z0-9][\w*'-]{0,30}(?: [A-Z0-9][\w*'-]{0,30}){0,3}"
_GAME_OF = re.compile(
    rf"(?:game|match|matches|games) of ({_CAPITALISED})"
    rf"|(?:our|this) ({_CAPITALISED}) (?:game|match)"
)
_LONGEST_GLOSS = 8  # words
_FARTHEST_BARE_TITLE = 25
_LONGEST_TITLE_LINE = 100
_MOST_MENTIONS = 3

Strength = Literal["page", "section", "loose", "block", "mention", "caption"]


@dataclass(frozen=True, slots=True)
class _Name:
    """A `loose` name is bold text that nothing else marks as a section's; a caption ends its reach.

    A `block` name is a title typed into the text itself.
    """

    index: int
    text: str
    line: int
    strength: Strength


class Outline:
    """A page's names, found once and looked up by line."""

    def __init__(self, page: Page, record_tops: list[int]) -> None:
        self._page = page
        names = _marked_names(page)
        is_plain = all(name.strength in ("mention", "caption") for name in names)
        marked = {name.index for name in names}
        names += [
            name for name in _typed_names(page, record_tops, is_plain) if name.index not in marked
        ]
        names.sort(key=lambda name: name.index)
        self._indexes = [name.index for name in names]
        self._titles: list[tuple[Title, ...]] = []
        self.headings: list[int] = []  # the lines that open a section or a titled block
        self.sections: list[int] = []  # those of them that markup opens, below the page's own
        self._trace(names)

    def titles_above(self, index: int) -> tuple[Title, ...]:
        position = bisect_right(self._indexes, index)
        titles = self._titles[position - 1] if position else ()
        title = _HELP_FOR.sub("", self._page.document.title.rpartition(" - ")[2])
        if titles and _GENERIC.match(title):
            return titles
        if not title or any(known.text.lower() == title.lower() for known in titles):
            return titles
        has_heading = any(known.kind == "heading" for known in titles)
        return (*titles, Title(title, 1, "mention" if has_heading else "heading"))

    def part(self, index: int) -> int:
        """A number that two lines share if no heading stands between them."""
        return bisect_right(self.headings, index)

    def _trace(self, names: list[_Name]) -> None:
        held: dict[Strength, _Name] = {}
        mentions: list[_Name] = []
        for name in names:
            if name.strength == "caption":
                if "loose" in held and ("page" in held or "section" in held):
                    mentions = [held.pop("loose"), *mentions]
                    if "section" not in held:
                        self.sections.clear()
            elif name.strength == "mention":
                mentions = [name, *mentions][:_MOST_MENTIONS]
            else:
                for ended in _ENDS[name.strength]:
                    held.pop(ended, None)
                held[name.strength], mentions = name, []
                self.headings.append(name.index)
                if name.strength in ("section", "loose"):
                    self.sections.append(name.index)
            self._titles.append(_titles(held, mentions))


_ENDS: dict[Strength, tuple[Strength, ...]] = {
    "page": ("section", "loose", "block"),
    "section": ("loose", "block"),
    "loose": ("block",),
    "block": (),
}


def _titles(held: dict[Strength, _Name], mentions: list[_Name]) -> tuple[Title, ...]:
    opener = held.get("loose") or held.get("section") or held.get("page")
    headings = [name for name in (held.get("block"), opener) if name]
    page = [held["page"]] if "page" in held else []
    titles: dict[str, Title] = {}
    for name in (*headings, *mentions, *page):
        kind: Literal["heading", "mention"] = "heading" if name in headings else "mention"
        titles.setdefault(name.text.lower(), Title(name.text, name.line, kind))
    return tuple(sorted(titles.values(), key=lambda title: -title.line))


def _marked_names(page: Page) -> list[_Name]:
    names: list[_Name] = []
    for index, marks in page.marks.items():
        text = page.free[index].strip()
        found = _marked_name(index, text, marks) if text else None
        if found and found.strength == "page" and names:
            found = _Name(index, found.text, found.line, "section")
        if found and not (page.document.mail and is_chat(found.text, page.document.mail.people)):
            names.append(found)
    return names


def _marked_name(index: int, text: str, marks: list[Mark]) -> _Name | None:
    kinds = [mark.kind for mark in marks]
    anchor = marks[kinds.index("anchor")] if "anchor" in kinds else None
    stressed = [mark for mark in marks if mark.kind in ("bold", "heading")]
    if "heading" in kinds:
        heading = marks[kinds.index("heading")]
        name = _HELP_FOR.sub("", heading.text)
        return None if _GENERIC.search(name) else _Name(index, _name(name), heading.line, "page")
    if anchor:
        after = marks[marks.index(anchor) :]
        named = [mark for mark in after if mark in stressed] or stressed
        named = named or [mark for mark in after if mark.kind == "link" and mark.text[:1].isupper()]
        name = named[0].text if named else anchor.text.replace("_", " ")
        return None if _GENERIC.search(name) else _Name(index, _name(name), anchor.line, "section")
    for mark in stressed:
        if strength := _bold_strength(mark.text, text, "cell" in kinds, "item" in kinds):
            return _Name(index, _name(mark.text), mark.line, strength)
    return None


def _bold_strength(bold: str, text: str, in_cell: bool, in_item: bool) -> Strength | None:
    text = " ".join(text.split())
    stands_alone = text.rstrip(":") == bold.rstrip(":")
    if in_item or (in_cell and stands_alone) or text.startswith("Copyright"):
        return None
    if _GENERIC.search(bold) or len(bold.split()) > 5:
        return "caption" if stands_alone else None
    if bold[0].islower() or not any(map(str.isalpha, bold)):
        return None
    if stands_alone:
        return "loose"
    if text.startswith(bold) and text[len(bold.rstrip(" -:")) :].lstrip()[:1] in ("-", ":"):
        return "loose" if _described(text) else None  # otherwise a term of the rules
    # On a printed page, which has lost its anchors, a name may open its section's first sentence.
    opens = text.startswith(f"{bold} ") and bool(_SHORT_NAME.fullmatch(bold)) and not bold.isupper()
    return "loose" if (opens or _NAMING.search(text)) and not in_cell else "mention"


def _typed_names(page: Page, record_tops: list[int], is_plain: bool) -> list[_Name]:
    names = []
    people = set(page.document.mail.people if page.document.mail else ())
    authors = set() if page.document.mail else _author_lines(page.texts)
    for index, text in enumerate(page.free):
        if not text or date_on(text):
            continue
        position = bisect_right(record_tops, index - 1)
        if position == len(record_tops):
            break
        if index in authors:
            people.update(text.casefold().split())
            continue
        if index + 1 in authors:
            found = _subject_name(text)
        else:
            found = _typed_name(page, index, record_tops[position] - index, is_plain)
        if not found or _GENERIC.search(found[0]) or _CAPTION.fullmatch(found[0]):
            continue
        if not is_chat(found[0], people):
            names.append(_Name(index, found[0], page.lines[index].number, found[1]))
    return names


def _author_lines(texts: list[str]) -> set[int]:
    """An archived post opens with three lines: its subject, its author and its date."""
    dated = (index - 1 for index in range(2, len(texts)) if _is_posting_line(texts[index]))
    return {index for index in dated if texts[index - 1] and 0 < len(texts[index].split()) <= 4}


def _is_posting_line(text: str) -> bool:
    return text.lstrip().startswith(("Posted", "Sent", "Date")) and bool(date_on(text))


def _names_a_cell(name: str) -> bool:
    return any(
        kind_of(word) == MOVE and not word.replace("/", "").isdigit() for word in name.split()
    )


def _subject_name(text: str) -> tuple[str, Strength] | None:
    subject = _REPLY.sub("", text.strip()[:_LONGEST_TITLE_LINE])
    name = without_chat(_name(subject)).rstrip(".!?")
    is_title = _SHORT_NAME.fullmatch(name) and not text.lstrip().lower().startswith("re:")
    return (name, "block" if is_title else "mention") if name else None


def _typed_name(
    page: Page, index: int, to_record: int, is_plain: bool
) -> tuple[str, Strength] | None:
    text = page.free[index]
    if markdown := _MARKDOWN.match(text[:_LONGEST_TITLE_LINE]):
        return _name(markdown[1]), "block"
    if is_plain and " -" in text and (described := _described(text)):
        return described, "block"
    if is_plain and to_record <= 4 and (game := _GAME_OF.search(text)):
        return game[1] or game[2], "mention"
    title = text.strip()
    if len(title) > _LONGEST_TITLE_LINE or not title[0].isalnum() or title[-1] in ".,?;":
        return None
    if indent(text) != indent(page.texts[index]):
        return None  # beside a board
    name = _name(title)
    below = page.texts[index + 1] if index + 1 < len(page.texts) else ""
    if _UNDERLINE.match(below) and abs(indent(below) - indent(text)) <= 2:
        return (name, "block") if len(name.split()) <= 6 else None
    if to_record > _FARTHEST_BARE_TITLE or statements_in(title) or " - " in title:
        return None
    if not _SHORT_NAME.fullmatch(name) or _names_a_cell(name):
        is_short = is_plain and to_record <= 3 and len(title.split()) <= 3
        return (name, "mention") if is_short and title[-1].isalpha() else None
    return _bare_title(page, index, name, to_record, is_plain)


def _bare_title(
    page: Page, index: int, name: str, to_record: int, is_plain: bool
) -> tuple[str, Strength] | None:
    """A short name on a line of its own, unless it is a board's caption or a signature."""
    texts = page.texts
    above = texts[index - 1] if index else ""
    near = (n for n in (index - 1, index + 1) if 0 <= n < len(texts) and texts[n])
    alike = (texts[n] for n in near if page.depths.get(n) == page.depths.get(index))
    if any(indent(texts[index]) > indent(other) + 3 for other in alike):
        return None
    earlier = above or (texts[index - 2] if index > 1 else "")
    if is_sign_off(earlier) or runs_on(above) or any(name in names for names in correspondents()):
        return None
    rest = texts[index].strip()[len(name) :].strip()
    is_remark = rest in ("", ":") or rest[0] in "([" or GAME_NUMBER.match(rest.lstrip(", "))
    if not is_remark and not name.isupper():
        return None
    if rest.startswith(":") and len(rest.split()) > _LONGEST_GLOSS:
        return name, "mention"  # a term of the rules, and its definition
    opens_paragraph = not above or not page.has_text(index - 1)
    if (is_plain or name.isupper()) and (opens_paragraph or to_record <= 2):
        return name, "block"
    return name, "mention"


def _described(text: str) -> str | None:
    """The name in a line such as `Loopy - a game of loops, from 2011`."""
    found = _DESCRIBED.match(text)
    if not found or not _SHORT_NAME.fullmatch(found[1]):
        return None
    has_article = _ARTICLE.match(found[2]) and len(found[2].split()) <= 4
    return found[1] if has_article or not found[1].isupper() else None


def _name(title: str) -> str:
    """A title without the remarks after it."""
    name = _AFTER_NAME.split(title, maxsplit=1)[0].strip(" -:.")
    capitals = _CAPITALS.match(name)
    if not capitals:
        return name
    return name[capitals.start(1) :] if name.isupper() else capitals[1].strip()
