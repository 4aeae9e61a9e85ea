"""Games whose text gives every turn the same size, but whose matches open with a shorter one."""

from collections.abc import Iterable, Mapping

from notation.rows import parse_row
from notation.schedule import parse_schedule
from notation.scoresheet import Scoresheet
from replay.rules.combined import Game
from replay.rules.options import Value, departure_from
from replay.rules.values import S

_TURNS_COMPARED = range(1, 31)


class ShortOpening(Game[S]):
    """`turns` is the sequence as played. A table whose first turn is full is read by the text."""

    turns_are_published = False
    turn_rule: str  # as a clause

    @classmethod
    def _full_size(cls) -> int:
        return parse_schedule(str(cls.turns)).size(2)

    @classmethod
    def read_options(cls, sheet: Scoresheet) -> Mapping[str, Value]:
        options, full = dict(super().read_options(sheet)), cls._full_size()
        if sheet.transcript.rows and not sheet.transcript.flowing:
            slots = parse_row(sheet.transcript.rows[0], 0, cls.shorthand).slots
            is_whole = all(slot.written and not slot.is_blank for slot in slots)
            if is_whole and len(slots) in (full, 2 * full):
                options["turns"] = f"{full}*"
        return options

    def departures(self) -> Iterable[str]:
        yield from super().departures()
        if set(map(self.schedule.size, _TURNS_COMPARED)) != {self._full_size()}:
            yield departure_from(self.turn_rule, f"turns={self.settings['turns']}")
