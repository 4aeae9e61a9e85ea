"""Decides which game a match is of, or that we do not know."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache, partial
from typing import NamedTuple

from notation.errors import InputError
from notation.layout.chat import without_chat
from notation.provenance import MAIL_SOURCE
from notation.transcript import Title, Transcript
from replay.games import all_games
from replay.rules.claims import plain
from replay.rules.spec import GameSpec
from replay.verify.fitting import Fit, Fitter
from replay.verify.readings import FEWEST_WITH_ONE_CAUSE

Kinds = Sequence[GameSpec]
MakeFitter = Callable[[GameSpec], Fitter]

# What a title may carry besides the name: `MEDUSA(3)`, `Re: Toils, game 2`.
_TRIMMINGS = re.compile(
    r"^(?:(?:re|fwd?) *: *)+|[(\[].*?[)\]]|\b(?:game|match)\b *#?\d*|#\d+", re.IGNORECASE
)
_CLAUSES = re.compile(r"[,:;!?]| --? |\b(?:move|turn|round) *#?\d+", re.IGNORECASE)
_COUNT = re.compile(r" \d{1,3}$")
_FEWEST_TURNS_TO_RECOGNISE = 5
_MOST_NAMES_TRIED = 6


class Identity(NamedTuple):
    fit: Fit | None
    remark: str = ""
    named: GameSpec | None = None  # a game that the title names but that was not replayed


@cache
def _by_title(kinds: tuple[GameSpec, ...]) -> dict[str, list[GameSpec]]:
    titles: dict[str, list[GameSpec]] = {}
    for kind in kinds:
        for name in dict.fromkeys(map(plain, (kind.id, kind.about.name, *kind.about.titles))):
            titles.setdefault(name, []).append(kind)
    return titles


def games_called(title: Title, kinds: Kinds) -> Kinds:
    titles = _by_title(tuple(kinds))
    trimmed = _TRIMMINGS.sub("", title.text)
    names = [title.text, trimmed]
    if title.kind == "mention":  # a subject says more: `our Toils game - your move`
        clauses = _CLAUSES.split(trimmed)
        names += [*clauses, *map(without_chat, clauses)]
    return next((titles[name] for name in map(plain, names) if name in titles), [])


def identify(transcript: Transcript, fitter: MakeFitter, extra: Kinds = ()) -> Identity:
    """The nearest heading proposes the game. With none, the board and the replay decide."""
    kinds = (*extra, *all_games())
    identity = _among(transcript, fitter, kinds)
    if identity.fit is None:
        identity = _named_in_prose(transcript, fitter, kinds) or identity
    if identity.fit is None and identity.named is None:
        for fit in sorted(_fits(extra, fitter), key=lambda fit: fit.cost)[:1]:
            if 3 * fit.cost <= fit.run.script.move_count + 3:
                name = fit.run.game.about.name
                return Identity(fit, f"no heading names the game; the declared {name} fits")
    return identity


def _among(transcript: Transcript, fitter: MakeFitter, kinds: Kinds) -> Identity:
    for title in transcript.titles:
        named = games_called(title, kinds)
        if not named and transcript.tags.get("Source") == MAIL_SOURCE:
            # Correspondents count their matches: `Toils 3`.
            named = games_called(title._replace(text=_COUNT.sub("", title.text)), kinds)
        playable = [kind for kind in named if not kind.about.unplayable]
        fits = sorted(_fits(playable, fitter), key=partial(_cost_under, title))
        if fits and (variant := _variant(fits[0], kinds, fitter)):
            parent, name = fits[0].run.game.about.name, variant.run.game.about.name
            return Identity(
                variant, f"it stands under {parent}, but is played as its variant {name}"
            )
        if fits and _share_of_faults(fits[0]) <= (0.5 if title.kind == "heading" else 0.2):
            name = fits[0].run.game.about.name
            # A mention may be a mail's subject, which is private.
            under = title.text if title.kind == "heading" else "that name"
            chosen = f"several games stand under {under}; {name} fits best"
            return Identity(fits[0], chosen if len(playable) > 1 else "")
        if title.kind == "heading":
            if playable:
                return Identity(
                    None, f"it stands under {title.text}, but most moves do not fit that game"
                )
            if named:
                return Identity(
                    None,
                    f"{named[0].about.name} is not playable: {named[0].about.unplayable}",
                    named[0],
                )
            return Identity(None, f"no game called {title.text} is known{_hint(transcript, kinds)}")
    return _recognise(transcript, kinds, fitter)


def _cost_under(title: Title, fit: Fit) -> float:
    """A looser variant must not win the title's own game's match by excusing one slip."""
    is_own = plain(fit.run.game.about.name) == plain(title.text)
    return max(fit.cost - 1.5, 0.5) if is_own and fit.cost else fit.cost


def _variant(parent: Fit, kinds: Kinds, fitter: MakeFitter) -> Fit | None:
    """A game of the same name or page, where that explains most of many findings."""
    about = parent.run.game.about
    if parent.cost < FEWEST_WITH_ONE_CAUSE:
        return None
    fits, is_widespread = [], 4 * parent.cost >= parent.printed.move_count
    for kind in kinds:
        other = kind.about
        is_sibling = (other.source, other.family) == (about.source or None, about.family)
        is_related = plain(about.name) in plain(other.name) or (is_sibling and is_widespread)
        if is_related and other is not about and not other.unplayable:
            with suppress(InputError):
                fits.append(fitter(kind).best())
    better = [f for f in fits if not f.cost or (4 * f.cost <= parent.cost and _is_borne_out(f))]
    return min(better, key=lambda fit: fit.cost, default=None)


def _hint(transcript: Transcript, kinds: Kinds) -> str:
    """In mail, what looks like a heading may be small talk, but the user must be the judge."""
    if transcript.tags.get("Source") != MAIL_SOURCE:
        return ""
    mentions = (title for title in transcript.titles if title.kind == "mention")
    named = [kind for title in mentions for kind in games_called(title, kinds)]
    return f"; if it is {named[0].about.name}, add --game {named[0].id}" if named else ""


def _named_in_prose(transcript: Transcript, fitter: MakeFitter, kinds: Kinds) -> Identity | None:
    """A game that a sentence above the match names, if a diagram bears the replay out."""
    titles = _by_title(tuple(kinds))
    names = transcript.names if transcript.diagrams else ()
    named = dict.fromkeys(kind for name in names for kind in titles.get(plain(name), ()))
    fits = []
    for kind in [kind for kind in named if not kind.about.unplayable][:_MOST_NAMES_TRIED]:
        with suppress(InputError):
            fits.append(fitter(kind).best())
    borne_out = [fit for fit in fits if _is_borne_out(fit)]
    if not borne_out:
        return None
    fit = min(borne_out, key=lambda fit: fit.cost)
    return Identity(fit, f"the text above names {fit.run.game.about.name}, and the replay fits it")


def _fits(kinds: Kinds, fitter: MakeFitter) -> list[Fit]:
    fits, errors = [], []
    for kind in kinds:
        try:
            fits.append(fitter(kind).best())
        except InputError as error:
            errors.append(error)
    if errors and not fits:
        raise errors[0]
    return fits


def _share_of_faults(fit: Fit) -> float:
    """Of the moves, those that could not be played. A few prove nothing in a short record."""
    lost = {finding.move for finding in fit.run.findings if finding.lost}
    return len(lost) / max(fit.run.script.move_count, 6)


def _recognise(transcript: Transcript, kinds: Kinds, fitter: MakeFitter) -> Identity:
    if not any(diagram.after_rows for diagram in transcript.diagrams):
        return Identity(None, "no heading names the game, and there is no diagram to go by")
    fits = []
    for kind in kinds:
        try:
            if not kind.about.unplayable and (fit := _convincing(fitter(kind))) is not None:
                fits.append(fit)
        except InputError:
            continue
    fits.sort(key=lambda fit: fit.cost)
    if not fits:
        return Identity(None, "no heading names the game, and the replay fits no known one")
    names = [fit.run.game.about.name for fit in fits if fit.cost <= fits[0].cost + 1]
    if len(names) > 1:
        return Identity(None, f"no heading names the game; it could be {' or '.join(names)}")
    return Identity(fits[0], f"no heading names the game; the board and the replay say {names[0]}")


def _convincing(fitter: Fitter) -> Fit | None:
    """A fit on the game's usual board, borne out by a diagram and by more than bare placements."""
    if not fitter.usual_board_fits():
        return None
    allowed = 3 + sum(len(row.words) for row in fitter.transcript.rows) // 5
    if not fitter.attempt({}, most_findings=allowed).run.finished:
        return None
    fit = fitter.best()
    run = fit.run
    plays = [play for played in run.history for play in played.plays]
    distinctive = (
        run.position.outcome is not None
        or len(plays) > len(run.history)
        or any(play.effects[1:] != ((), (), ()) for play in plays)
    )
    return fit if distinctive and _is_borne_out(fit) else None


def _is_borne_out(fit: Fit) -> bool:
    run = fit.run
    plays = sum(len(played.plays) for played in run.history)
    confirmed = any(c.turns and 5 * len(c.differences) <= len(c.printed) for c in run.comparisons)
    illegal = sum(finding.kind in ("syntax", "illegal-move") for finding in run.findings)
    long_enough = len(run.history) >= _FEWEST_TURNS_TO_RECOGNISE
    return confirmed and long_enough and 7 * illegal <= plays
