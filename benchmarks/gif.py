"""Measures the CPU time of `replay diagram -o FILE.gif`, and how it grows with the turns.

`--against` names another `replay` command, such as an earlier release's, to run in turn with ours.
"""

import argparse
import subprocess
import tempfile
from pathlib import Path
from statistics import median

from speed import COMMAND, command_time

LENGTHS = (75, 150, 300)
# No stone is ever taken here, so later frames are fuller: the hard case for linear growth.
LONG_MATCH = ("sample", "hex", "--seed", "1", "--option", "size=19")


def gif_time(command, folder, *words):
    return command_time(command, "diagram", *words, "-o", str(folder / "match.gif"))


def compare(folder, other, rounds):
    commands = [COMMAND, *filter(None, [other])]
    times = [[gif_time(c, folder, "slime-mould-2") for c in commands] for _ in range(rounds)]
    print(f"Slime Mould 2: {median(row[0] for row in times):.2f} s")
    if other:
        theirs, share = median(row[1] for row in times), median(a / b for a, b in times)
        print(f"  against {theirs:.2f} s: {share:.2f} of the time")


def growth(folder, rounds):
    record = folder / "long.agn"
    record.write_bytes(subprocess.check_output([COMMAND, *LONG_MATCH]))

    def at(turn):
        words = str(record), "--turn", str(turn)
        return median(gif_time(COMMAND, folder, *words) for _ in range(rounds))

    fixed = at(0)
    print(f"Start-up, replay and one frame: {fixed:.2f} s")
    for turns in LENGTHS:
        seconds = at(turns)
        print(f"{turns} turns: {seconds:.2f} s, {1000 * (seconds - fixed) / turns:.0f} ms a turn")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", metavar="COMMAND")
    parser.add_argument("--rounds", type=int, default=3)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        compare(Path(folder), arguments.against, arguments.rounds)
        growth(Path(folder), arguments.rounds)


if __name__ == "__main__":
    main()
