"""How often repair finds the truth, for one slip planted in a sampled match.

Each match is written as text with its final diagram, and is then spoilt in one of these ways:

typo      one character of a move is changed, put in the other case, or, for a digit, dropped
double    two such typos in one move
exchange  two turns of one player, a row or two apart, change places
stray     an entry from elsewhere in the match is put in, so that the later ones change columns

Slips that leave the record consistent are drawn again, since there is nothing to find. Repair is
right if its proposals together give the moves that were played.
"""

import argparse
import re
from collections import Counter, defaultdict
from dataclasses import replace
from multiprocessing import Pool
from random import Random

from notation.reading import read_text
from notation.record.agn import write_agn
from replay.export.formats import export
from replay.export.samples import sample_record
from replay.games import all_games, find_game
from replay.repair.edits import spelt
from replay.repair.proposals import propose
from replay.rules.sampling import LONGEST_SAMPLE
from replay.verify.editing import apply_edits
from replay.verify.match import verify_transcript
from replay.verify.run import replay_script

CELL = re.compile(r"[A-Za-z]\d+")


def verified(text):
    return verify_transcript(next(read_text(text, "sample")))


def mistyped(entry, columns, random, at=None):
    """An entry with a typo in one cell of one move, and which move that is."""
    moves = entry.split()
    at = random.randrange(len(moves)) if at is None else at
    if cells := list(CELL.finditer(moves[at])):
        cell = random.choice(cells)
        column, row = cell[0][0], cell[0][1:]
        digit = random.randrange(len(row))
        ways = [
            random.choice(columns) + row,
            column + row[:digit] + random.choice("0123456789") + row[digit + 1 :],
        ]
        rare = [column.swapcase() + row, column + row[:digit] + row[digit + 1 :]]
        wrong = random.choice([*ways, *ways, *rare])
        moves[at] = moves[at][: cell.start()] + wrong + moves[at][cell.end() :]
    return " ".join(moves), at


def spoilt(slip, entries, columns, random):
    entries, turn = list(entries), random.randrange(len(entries))
    if slip == "exchange":
        other = min(turn + random.choice((2, 4)), len(entries) - 1)
        entries[turn], entries[other] = entries[other], entries[turn]
    elif slip == "stray":
        entries.insert(turn, mistyped(random.choice(entries), columns, random)[0])
    else:
        right = entries[turn]
        entries[turn], at = mistyped(right, columns, random)
        if slip == "double":
            entries[turn] = mistyped(entries[turn], columns, random, at)[0]
            if sum(a != b for a, b in zip(right, entries[turn], strict=False)) < 2:
                entries[turn] = right
    return entries


def with_entries(transcript, entries):
    """A stored record has a turn to a row."""
    rows = []
    for number, entry in enumerate(entries):
        row = transcript.rows[min(number, len(transcript.rows) - 1)]
        words = (row.words[0]._replace(text=move, x=n) for n, move in enumerate(entry.split()))
        rows.append(row._replace(label=number + 1, words=tuple(words)))
    diagrams = (replace(d, after_rows=len(rows)) for d in transcript.diagrams)
    return replace(transcript, rows=tuple(rows), diagrams=tuple(diagrams))


def plant(slip, clean, random):
    columns = [label[-1] for label in clean.run.game.board.column_labels if label]
    entries = [spelt(turn.moves) for turn in clean.script.turns]
    for _ in range(50):
        changed = spoilt(slip, entries, columns, random)
        faulty = verify_transcript(with_entries(clean.transcript, changed))
        if faulty.verdict == "faulty" and faulty.run:
            return faulty
    return None


def actions(run):
    return [{play.action for play in played.plays} for played in run.history]


def trial(task):
    slip, game_id, number, most_turns = task
    record = sample_record(find_game(game_id), 1, number, most_turns=most_turns)
    clean = verified(export(verified(write_agn(record)), "text"))
    moved = any(play.effects.moved for turn in clean.run.history for play in turn.plays)
    faulty = plant(slip, clean, Random(f"{game_id}/{number}"))
    if faulty is None:
        return None
    proposals = propose(faulty).proposals

    def is_true(errata):
        script = apply_edits(faulty.script, errata)[0]
        return actions(replay_script(clean.run.game, script, clean.players)) == actions(clean.run)

    right = is_true([proposal.as_erratum() for proposal in proposals])
    rivals = (rival for proposal in proposals for rival in proposal.rival_errata if rival)
    forced = any(proposal.confidence == "forced" for proposal in proposals)
    counts = Counter(
        slips=1,
        right=int(right),
        rival=int(not right and any(map(is_true, rivals))),
        forced=int(forced),
        wrong=int(forced and not right),
    )
    pairs = zip(clean.script.turns, faulty.script.turns, strict=False)
    differences = ((a.number, spelt(a.moves), spelt(b.moves)) for a, b in pairs)
    first = next((found for found in differences if found[1] != found[2]), None)
    got = [(p.turn, p.token, p.replacement, p.confidence) for p in proposals[:3]]
    detail = f"{slip} {game_id} #{number}: {first}; got {got}"
    return f"{slip}, {'movement' if moved else 'placement'} games", counts, detail


def main():
    slips = ("typo", "double", "exchange", "stray")
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("games", nargs="*")
    parser.add_argument("--slip", action="append", choices=slips, help="default: all")
    parser.add_argument("--matches", type=int, default=1, help="for each game and slip")
    parser.add_argument("--first", type=int, default=1, help="the number of the first sample")
    parser.add_argument("--turns", type=int, default=LONGEST_SAMPLE, help="the most in a match")
    parser.add_argument("--jobs", type=int, default=None)
    parser.add_argument("--misses", action="store_true", help="list each wrong repair")
    arguments = parser.parse_args()
    games = arguments.games or [kind.id for kind in all_games() if not kind.about.unplayable]
    numbers = range(arguments.first, arguments.first + arguments.matches)
    tasks = [
        (slip, game, number, arguments.turns)
        for slip in arguments.slip or slips
        for game in games
        for number in numbers
    ]
    totals = defaultdict(Counter)
    with Pool(arguments.jobs) as pool:
        each = map if arguments.jobs == 1 else pool.imap
        for name, counts, detail in filter(None, each(trial, tasks)):
            totals[name].update(counts)
            if arguments.misses and not counts["right"]:
                label = "FORCED" if counts["wrong"] else "rival " if counts["rival"] else "MISS  "
                print(label, detail, flush=True)
    print("| Slip | Planted | Repair is true | Truth is a rival | Forced | Forced but wrong |")
    print("|---|---|---|---|---|---|")
    for name, c in sorted(totals.items(), reverse=True):
        right, rival = (f"{c[key] / c['slips']:.0%}" for key in ("right", "rival"))
        print(f"| {name} | {c['slips']} | {right} | {rival} | {c['forced']} | {c['wrong']} |")


if __name__ == "__main__":
    main()
