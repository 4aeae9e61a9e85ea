"""How often the first proposal is the truth, for one typo planted in a sampled match.

Each match is written as text with its final diagram. One character of one move is then changed
to another letter or digit, put in the other case, or, for a digit, dropped. Typos that leave the
record consistent are drawn again, since there is nothing to find.
"""

import argparse
import re
from collections import Counter, defaultdict
from multiprocessing import Pool
from random import Random

from notation.reading import read_text
from notation.record.agn import write_agn
from replay.export.formats import export
from replay.export.samples import sample_record
from replay.games import all_games, find_game
from replay.repair.proposals import propose
from replay.rules.sampling import LONGEST_SAMPLE
from replay.verify.match import verify_transcript


def verified(text):
    return verify_transcript(next(read_text(text, "sample")))


def mistyped(cell, columns, random):
    column, row = cell[0], cell[1:]
    at = random.randrange(len(row))
    ways = [
        random.choice(columns) + row,
        column + row[:at] + random.choice("0123456789") + row[at + 1 :],
    ]
    rare = [column.swapcase() + row, column + row[:at] + row[at + 1 :]]
    return random.choice([*ways, *ways, *rare])


def plant(report, text, random):
    """A faulty report, with the turn of the typo and what the move should be."""
    columns = [label[-1] for label in report.run.game.board.column_labels if label]
    moves = [(turn, move) for turn in report.script.turns for move in turn.moves]
    lines = text.split("\n")
    for _ in range(50):
        turn, move = random.choice(moves)
        line, start = lines[move.word.line - 1], move.word.column - 1
        word = line[start:].split()[0]
        if cells := list(re.finditer(r"[A-Za-z]\d+", word)):
            cell = random.choice(cells)
            wrong = mistyped(cell[0], columns, random)
            changed = line[: start + cell.start()] + wrong + line[start + cell.end() :]
            faulty = verified(
                "\n".join([*lines[: move.word.line - 1], changed, *lines[move.word.line :]])
            )
            if faulty.verdict == "faulty":
                return faulty, turn.number, move.text
    return None


def trial(task):
    game_id, number, most_turns = task
    kind = find_game(game_id)
    text = export(
        verified(write_agn(sample_record(kind, 1, number, most_turns=most_turns))), "text"
    )
    clean = verified(text)
    moved = any(play.effects.moved for turn in clean.run.history for play in turn.plays)
    planted = plant(clean, text, Random(f"{game_id}/{number}"))
    if planted is None:
        return None
    faulty, turn, right = planted
    proposals = propose(faulty).proposals

    def is_true(proposal):
        return proposal.turn == turn and proposal.replacement.split()[-1:] == [right]

    first = proposals[0] if proposals else None
    counts = Counter(typos=1)
    counts["right"] = bool(first and is_true(first))
    counts["rival"] = bool(
        first
        and not is_true(first)
        and any(re.search(rf"turn {turn}:.* {re.escape(right)}$", rival) for rival in first.rivals)
    )
    counts["forced"] = sum(p.confidence == "forced" for p in proposals)
    counts["forced wrong"] = sum(p.confidence == "forced" and not is_true(p) for p in proposals)
    got = [(p.turn, p.token, p.replacement, p.confidence) for p in proposals[:3]]
    detail = f"{game_id} #{number}: turn {turn} {right}; got {got}"
    return kind.about.family, "movement" if moved else "placement", counts, detail


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*")
    parser.add_argument("--matches", type=int, default=6, help="for each game")
    parser.add_argument("--turns", type=int, default=LONGEST_SAMPLE, help="the most in a match")
    parser.add_argument("--jobs", type=int, default=None)
    parser.add_argument("--misses", action="store_true", help="list each wrong first proposal")
    arguments = parser.parse_args()
    games = arguments.games or [kind.id for kind in all_games() if not kind.about.unplayable]
    tasks = [(g, n, arguments.turns) for g in games for n in range(1, arguments.matches + 1)]
    totals = defaultdict(Counter)
    with Pool(arguments.jobs) as pool:
        for family, kind, counts, detail in filter(None, pool.imap(trial, tasks)):
            totals[family].update(counts)
            totals[f"all {kind} games"].update(counts)
            if arguments.misses and (not counts["right"] or counts["forced wrong"]):
                print(("rival " if counts["rival"] else "MISS  ") + detail, flush=True)
    print("| Games | Typos | First is true | Truth is a rival | Forced | Forced but wrong |")
    print("|---|---|---|---|---|---|")
    for name, c in sorted(totals.items(), key=lambda item: (item[0].startswith("all"), item[0])):
        right, rival = (f"{c[key] / c['typos']:.0%}" for key in ("right", "rival"))
        print(
            f"| {name} | {c['typos']} | {right} | {rival} | {c['forced']} | {c['forced wrong']} |"
        )


if __name__ == "__main__":
    main()
