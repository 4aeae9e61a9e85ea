"""Rids rule sheets and reports of the options and keys that only the command line has use for."""

import re
from collections.abc import Iterable

from notation.schedule import parse_schedule
from replay.explain.phrases import listed, sentence
from replay.rules.spec import GameSpec

_SETTING = r"`?\b\w+=[^\s`),]+(?:,[^\s`),]+)*`?"
_SEQUENCE = re.compile(r"in the turn sequence `?([\d()*+]+|progressive)`?")
_SENTENCE_END = re.compile(r"(?<=\.) (?=[A-Z`]|the )")
_UNSTATED = re.compile(r"the record does not state (\w+); (\S+) fits")
_SEATS = {"P1": "the first player", "P2": "the second player"}


class PlainWords:
    def __init__(self, kind: GameSpec) -> None:
        self._helps = {option.name: option.help for option in kind.all_options()}
        names = "|".join(map(re.escape, self._helps)) or "$^"
        self._jargon = rf"(?:`(?:{names})(?:=[^`]*)?`|\boption\b|\bset-up (?:keys?|tags?|is|`))"

    def rule(self, text: str) -> str:
        return " ".join(self.sentences(text))

    def sentences(self, text: str) -> list[str]:
        """All that it says, with `a variant` for a setting."""
        text = _SEQUENCE.sub(lambda found: _turn_sizes(found[1]), text)
        text = re.sub(rf" \([^()]*{self._jargon}[^()]*\)", "", text)
        text = re.sub(rf"\bWith {self._jargon},?", "In a variant,", text)
        text = re.sub(
            rf",? unless [^.]*{self._jargon}[^.]*", ", unless a match is played otherwise", text
        )
        text = re.sub(r"(?:[;,]|, and) the option\b[^.]*", "", text)
        text = re.sub(r"(?<![`\w=])P[12]\b(?![`=])", lambda found: _SEATS[found[0]], text)
        return list(map(sentence, _SENTENCE_END.split(text)))

    def without_settings(self, text: str) -> str:
        """For notation and rulings, where a sentence about a setting is about nothing else."""
        return " ".join(said for said in self.sentences(text) if not re.search(self._jargon, said))

    def remark(self, text: str) -> str:
        if found := _UNSTATED.fullmatch(text):
            what = self._helps.get(found[1], found[1])
            return f"The record leaves one thing unsaid ({what}); “{found[2]}” fits the moves."
        if text.startswith("the set-up is read from the record"):
            return "The starting position is read from the record."
        return sentence(re.sub(rf" \({_SETTING}\)$", "", text))

    def remarks(self, texts: Iterable[str]) -> list[str]:
        return list(dict.fromkeys(map(self.remark, texts)))


def _turn_sizes(sequence: str) -> str:
    schedule = parse_schedule(sequence)
    if len(schedule.cycle) > 1 or schedule.growth:
        return f"in turns of {', '.join(str(schedule.size(n)) for n in range(1, 7))} and so on"
    if not schedule.opening:
        return f"{schedule.cycle[0]} a turn"
    opening = "the opening turn" + "s" * (len(schedule.opening) > 1)
    return f"{listed(schedule.opening)} in {opening} and then {schedule.cycle[0]} a turn"
