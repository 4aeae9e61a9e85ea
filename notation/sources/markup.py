"""The standard library's HTML tokenizer, and what a page declares about its own text."""

import re
from html.parser import HTMLParser

# The tokenizer gives no positions inside text that it has decoded, so `&` goes through it as a
# private character. So does the `<` of a move such as `l10<r10`, which would open a tag.
# A tag with a stray quote, such as `<p">`, is no move.
_AMPERSAND, _LESS_THAN = "\ue000", "\ue001"
_MOVE_AFTER_LESS_THAN = re.compile(
    r"<(?![hH][1-6][\s/>]|[A-Za-z]{1,20}+[\"']>)(?=[A-Za-z][0-9]|[A-Za-z]{0,20}+[^\w\s:/>!?-])"
)
_CHARSET = re.compile(r"charset\s*=\s*['\"]?([\w:.-]+)", re.IGNORECASE)
_WHITE_SPACE = re.compile(r"white-space\s*:\s*([\w-]+)", re.IGNORECASE)
_STYLE_RULE = re.compile(r"([^{}]*+)\{([^{}]*+)\}|[^{}]++")
_HEAD_BYTES = 8192

Attributes = list[tuple[str, str | None]]


class Tokenizer(HTMLParser):
    """Text reaches `handle_data` as it stands in the file, once passed through `unshielded`."""

    CDATA_CONTENT_ELEMENTS = ("script", "style", "xmp")  # type: ignore[misc]

    def read(self, text: str) -> None:
        text = _MOVE_AFTER_LESS_THAN.sub(_LESS_THAN, text.replace("&", _AMPERSAND))
        # To a browser `<![if]>` is a comment, which some versions of the tokenizer do not know.
        text = text.replace("<![", "<!_")
        # Nothing that is never closed is markup. Left in, each would be sought to the end.
        for opening, closing in (("<!--", "-->"), ("<", ">")):
            closed, mark, rest = text.rpartition(closing)
            text = closed + mark + rest.replace(opening, _LESS_THAN + opening[1:])
        self.feed(text)
        self.close()


def unshielded(text: str) -> str:
    return text.replace(_AMPERSAND, "&").replace(_LESS_THAN, "<")


def declared_charset(data: bytes) -> str:
    reader = _CharsetReader()
    head = data[:_HEAD_BYTES].decode("latin-1")
    if (last := head.lower().rfind("charset")) >= 0:
        reader.read(head[: head.find(">", last) + 1])
    return reader.charset


class _CharsetReader(Tokenizer):
    charset = ""

    def handle_starttag(self, tag: str, attrs: Attributes) -> None:
        if tag == "meta" and not self.charset:
            values = dict(attrs)
            found = _CHARSET.search(values.get("content") or "")
            self.charset = (values.get("charset") or "").strip() or (found[1] if found else "")


class Spacing:
    """CSS's `white-space`, from `style` attributes and from rules for a tag, a class or an id."""

    def __init__(self) -> None:
        self._rules = dict.fromkeys(("pre", "xmp", "listing", "textarea", "plaintext"), "pre")

    def add_sheet(self, sheet: str) -> None:
        for selectors, declarations in _STYLE_RULE.findall(sheet):
            if value := _WHITE_SPACE.findall(declarations):
                for words in map(str.split, selectors.split(",")):
                    self._rules.update(dict.fromkeys(words[-1:], value[-1].lower()))

    def of(self, tag: str, values: dict[str, str | None]) -> str | None:
        if values.keys().isdisjoint(("style", "id", "class")):
            return self._rules.get(tag)
        if own := _WHITE_SPACE.findall(values.get("style") or ""):
            return str(own[-1]).lower()
        names = [f"#{values.get('id')}", *(f".{c}" for c in (values.get("class") or "").split())]
        selectors = [*(prefix + name for name in names for prefix in (tag, "")), tag]
        return next((self._rules[name] for name in selectors if name in self._rules), None)
