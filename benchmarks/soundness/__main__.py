"""Changes real matches, harmfully and harmlessly, and counts what the tool makes of each change.

A harmful change to a `verified` match must not leave it `verified` without a word. A harmless
change to any match must leave its game, verdict, turns, winner, players and findings the same.
"""

import argparse
from collections import Counter, defaultdict
from pathlib import Path

from benchmarks.soundness.samples import samples
from benchmarks.soundness.trials import DIFFERENT, SILENT, harmful_trial, harmless_trial


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sources", nargs="*", help="real pages, besides the bundled archive")
    parser.add_argument("--harmful", type=int, default=5000)
    parser.add_argument("--harmless", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=0, help="that of the first trial")
    parser.add_argument("--keep", type=Path, help="a folder for the texts that fail")
    arguments = parser.parse_args()
    found = list(samples(arguments.sources))
    verified = sum(sample.report.verdict == "verified" for sample in found)
    print(f"{len(found)} matches, {verified} of them verified")
    for trial_of, count in (
        (harmful_trial, arguments.harmful),
        (harmless_trial, arguments.harmless),
    ):
        totals = defaultdict(Counter)
        for seed in range(arguments.seed, arguments.seed + count):
            trial = trial_of(found, seed)
            for name in (trial.change, "all"):
                totals[name][trial.outcome] += 1
            if trial.outcome in (SILENT, DIFFERENT):
                print(f"{trial.outcome}: {trial.change} {trial.detail}", flush=True)
                if arguments.keep:
                    arguments.keep.mkdir(exist_ok=True)
                    (arguments.keep / f"{trial.change}-{seed}.txt").write_text(trial.text, "utf-8")
        for name, counts in sorted(totals.items()):
            print(f"{name:18}", ", ".join(f"{n} {outcome}" for outcome, n in counts.most_common()))


if __name__ == "__main__":
    main()
