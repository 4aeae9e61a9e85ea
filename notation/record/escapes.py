"""Backslash escapes, which keep any name or comment on one line and inside its delimiters."""

import re

_LETTERS = {"\n": "n", "\r": "r", "\t": "t"}
_CONTROLS = {letter: control for control, letter in _LETTERS.items()}
_ESCAPE = re.compile(r'\\(u[0-9a-f]{4}|U(?:000[0-9a-f]|0010)[0-9a-f]{4}|[nrt"{}\[\\])')


def escape(text: str, delimiters: str = "") -> str:
    return "".join(_escaped(character, delimiters) for character in text)


def _escaped(character: str, delimiters: str) -> str:
    if character == "\\" or character in delimiters:
        return f"\\{character}"
    if character.isprintable():
        return character
    return f"\\{_LETTERS[character]}" if character in _LETTERS else code_point(character)


def code_point(character: str) -> str:
    code = ord(character)
    return f"\\u{code:04x}" if code <= 0xFFFF else f"\\U{code:08x}"


def unescape(text: str) -> str:
    """A backslash that starts no escape stands for itself."""
    return _ESCAPE.sub(lambda found: _unescaped(found[1]), text)


def _unescaped(code: str) -> str:
    return chr(int(code[1:], 16)) if len(code) > 1 else _CONTROLS.get(code, code)
