"""Decides which game a match is of, or that we do not know."""

import re
from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple

from notation.errors import InputError
from notation.transcript import Title, Transcript
from replay.games import all_games
from replay.rules.claims import plain
from replay.rules.game import AnyGame
from replay.verify.fitting import Fit, Fitter

Kinds = Sequence[type[AnyGame]]
MakeFitter = Callable[[type[AnyGame]], Fitter]

# What a title may carry besides the name: `MEDUSA(3)`, `Re: Toils, game 2`.
_TRIMMINGS = re.compile(
    r"^(?:(?:re|fwd?) *: *)+|[(\[].*?[)\]]|\b(?:game|match)\b *#?\d*|#\d+", re.IGNORECASE
)
_FEWEST_TURNS_TO_RECOGNISE = 5


class Identity(NamedTuple):
    fit: Fit | None
    remark: str = ""
    named: type[AnyGame] | None = None  # a game that the title names but that was not replayed


@cache
def _by_title(kinds: tuple[type[AnyGame], ...]) -> dict[str, list[type[AnyGame]]]:
    titles: dict[str, list[type[AnyGame]]] = {}
    for kind in kinds:
        for name in dict.fromkeys(map(plain, (kind.id, kind.about.name, *kind.about.titles))):
            titles.setdefault(name, []).append(kind)
    return titles


def games_called(title: Title, kinds: Kinds) -> Kinds:
    titles = _by_title(tuple(kinds))
    return titles.get(plain(title.text)) or titles.get(plain(_TRIMMINGS.sub("", title.text)), [])


def identify(transcript: Transcript, fitter: MakeFitter, extra: Kinds = ()) -> Identity:
    """The nearest heading proposes the game. With none, the board and the replay decide."""
    identity = _among(transcript, fitter, (*extra, *all_games()))
    if identity.fit is None and identity.named is None:
        for fit in sorted(_fits(extra, fitter), key=lambda fit: fit.cost)[:1]:
            if 3 * fit.cost <= fit.run.script.move_count + 3:
                name = fit.run.game.about.name
                return Identity(fit, f"no heading names the game; the declared {name} fits")
    return identity


def _among(transcript: Transcript, fitter: MakeFitter, kinds: Kinds) -> Identity:
    for title in transcript.titles:
        named = games_called(title, kinds)
        playable = [kind for kind in named if not kind.about.unplayable]
        fits = sorted(_fits(playable, fitter), key=lambda fit: fit.cost)
        if fits and _share_of_faults(fits[0]) <= (0.5 if title.kind == "heading" else 0.2):
            name = fits[0].run.game.about.name
            chosen = f"several games stand under {title.text}; {name} fits best"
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
            return Identity(None, f"no game called {title.text} is known")
    return _recognise(transcript, kinds, fitter)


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
    confirmed = any(c.turns and 5 * len(c.differences) <= len(c.printed) for c in run.comparisons)
    illegal = sum(finding.kind in ("syntax", "illegal-move") for finding in run.findings)
    long_enough = len(run.history) >= _FEWEST_TURNS_TO_RECOGNISE
    return fit if distinctive and confirmed and long_enough and 7 * illegal <= len(plays) else None
