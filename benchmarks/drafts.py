"""How often a draft reaches the printed final position, when a match's title is hidden.

    python benchmarks/drafts.py [--samples] [--unseen] [PAGES...]

Each real match of a declared game is drafted, from the bundled archive and from any pages given;
with --samples, each game's stored random match is. A match counts if the true rules reach its last
diagram as printed. With --unseen, the draft may not borrow from the match's own game.
"""

import argparse
import time
from dataclasses import replace
from multiprocessing import Pool
from pathlib import Path
from statistics import median

from notation.errors import InputError
from replay.api.sources import transcripts
from replay.declare.files import declared_in
from replay.draft.drafting import draft_rules
from replay.games import all_games
from replay.verify.match import Settings, verify_transcript

ROOT = Path(__file__).parents[1]
NO_SUCH_GAME = Settings(game="hidden")


def last_differences(report):
    """None if no diagram of the end was compared."""
    run = report.run
    final = [c for c in run.comparisons if c.turns == len(run.script.turns)] if run else []
    return len(final[-1].differences) if final else None


def measured(job):
    transcript, is_unseen = job
    true = verify_transcript(transcript, Settings(as_printed=True))
    if not (true.run and true.run.game.spec.declaration) or last_differences(true) is None:
        return None
    tags = {k: v for k, v in transcript.tags.items() if k not in ("Game", "Options", "Setup")}
    hidden = replace(transcript, titles=(), names=(), tags=tags, errata=())
    known = [kind for kind in all_games() if not (is_unseen and kind.id == true.game_id)]
    began, found = time.process_time(), None
    try:
        text = draft_rules([verify_transcript(hidden, NO_SUCH_GAME)], known=known).text
    except InputError:
        text = ""
    seconds = time.process_time() - began
    if text:
        kind = declared_in(text, "draft.yaml")
        found = last_differences(verify_transcript(hidden, Settings(kind.id, variants=(kind,))))
    return true.game_id, last_differences(true), found, seconds, text


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pages", nargs="*")
    parser.add_argument("--samples", action="store_true")
    parser.add_argument("--unseen", action="store_true")
    parser.add_argument("--keep", type=Path, help="a folder for the drafts")
    given = parser.parse_args()
    sources = [[str(ROOT / "tests/fixtures/samples")]] if given.samples else [[], given.pages]
    found = (
        t for each in sources[: 1 + bool(given.pages)] for t in transcripts(each, lambda *_: None)
    )
    with Pool() as pool:
        results = list(filter(None, pool.imap(measured, ((t, given.unseen) for t in found))))
    for number, (game, true, drafted, seconds, text) in enumerate(results):
        if given.keep:
            (given.keep / f"{game}-{number}.yaml").write_text(text, "utf-8")
        if drafted is None or drafted > true:
            print(f"{game}: differs in {drafted}, and under its rules in {true}; {seconds:.1f} s")
    for what, chosen in (
        ("exact", [r for r in results if not r[1]]),
        ("with slips", [r for r in results if r[1]]),
    ):
        reached = sum(drafted is not None and drafted <= true for _, true, drafted, _, _ in chosen)
        print(f"records {what}: {reached} of {len(chosen)} come as near as the true rules")
    seconds = [result[3] for result in results]
    print(f"CPU seconds for a draft: median {median(seconds):.1f}, most {max(seconds):.1f}")


if __name__ == "__main__":
    main()
