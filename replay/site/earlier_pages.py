"""Tells which match a page holds, for a site whose list of files does not say."""

import re
from html import unescape

from replay.site.addresses import PublicLikeness

_ROW = re.compile(r"<a[^>]*><span>.*?</span> <code>(.*?)</code> <code>(.*?)</code></a>")
_TABLE = re.compile(r"The moves as printed</h2><pre[^>]*>(.*?)</pre>", re.DOTALL)
_BESIDE_MOVES = re.compile(r"^ *\d+\.|\([^()]*\)|\{[^{}]*\}|\[[^][]*\]", re.MULTILINE)
_PLAYERS = re.compile(r'<p class="lead">([^·<]* v [^·<]*?) ·')
_GAME = re.compile(r'href="\.\./games/([a-z0-9-]+)\.html"')
_NOT_PLAYED = ("deleted by an erratum", "not replayed")


def likeness_of_page(page: str) -> PublicLikeness | None:
    """For the pages of release 1."""
    rows = [(_text(printed), _text(standard)) for printed, standard in _ROW.findall(page)]
    printed = " ".join(printed for printed, _ in rows)
    played = "".join(standard for _, standard in rows if standard not in _NOT_PLAYED)
    if table := _TABLE.search(page):
        printed = _BESIDE_MOVES.sub(" ", _text(table[1]))
    elif not rows:
        return None
    players, game = _PLAYERS.search(page), _GAME.search(page)
    names = unescape(players[1]) if players else ""
    return PublicLikeness.of_text(printed, played, names, game[1] if game else "")


def _text(markup: str) -> str:
    return unescape(re.sub(r"<[^>]*>", "", markup)).strip()
