"""Files that come from the games and their parts. `make generated` runs this to write them."""

import json
from pathlib import Path

from notation.reading import read_text
from notation.record.agn import write_agn
from replay.declare.schema import rules_schema
from replay.export.formats import export
from replay.export.samples import sample_record
from replay.games import all_games
from replay.verify.match import verify_transcript
from tests.reference import parts_page

ROOT = Path(__file__).parents[1]
SAMPLES = ROOT / "tests/fixtures/samples"

INTRODUCTION = """\
# Games

<!-- Written by `make generated`. Edit the games' own files instead. -->

`replay games ID` shows a game's rules, notation, options and rulings. *Confirmed* means that a
published match bears our rules out. A dash for the turns means that the game has no
[turn sequence](reading.md#turns) to choose. See also
[the ten rule sets](record.md#the-ten-rule-sets) and [adding a game](adding-a-game.md).
"""


def games_page():
    kinds = sorted(all_games(), key=lambda kind: (kind.about.family, kind.id))
    lines = [INTRODUCTION, "| Game | Id | Family | Board | Turns | Confirmed |", "|---" * 6 + "|"]
    for kind in (kind for kind in kinds if not kind.about.unplayable):
        about, turns = kind.about, f"`{kind.turns}`" if kind.turns else "–"
        confirmed = ("in part" if about.unchecked else "yes") if about.confirmed else "no"
        cells = (about.name.replace("*", r"\*"), f"`{kind.id}`", about.family, about.board)
        lines.append(f"| {' | '.join(cells)} | {turns} | {confirmed} |")
    lines += ["", "## Not playable", "", "| Game | Id | Family | Why |", "|---" * 4 + "|"]
    for kind in (kind for kind in kinds if kind.about.unplayable):
        about = kind.about
        lines.append(f"| {about.name} | `{kind.id}` | {about.family} | {about.unplayable} |")
    return "\n".join(lines) + "\n"


def add_missing_samples():
    """A sample is never written again: it guards the rules as they were when it was made."""
    SAMPLES.mkdir(exist_ok=True)
    for kind in all_games():
        path = SAMPLES / f"{kind.id}.txt"
        if not kind.about.unplayable and not path.exists():
            (transcript,) = read_text(write_agn(sample_record(kind, 1, most_turns=150)), "sample")
            path.write_text(export(verify_transcript(transcript), "text"), "utf-8")


FILES = {
    "docs/games.md": games_page,
    "docs/parts.md": parts_page,
    "replay/declare/rules.schema.json": lambda: json.dumps(rules_schema()) + "\n",
}

if __name__ == "__main__":
    for name, write in FILES.items():
        (ROOT / name).write_text(write(), "utf-8")
    add_missing_samples()
