"""Seeded matches of a declared game, printed as its players would print them."""

from random import Random

from replay.declare.files import declared_in
from replay.rules.sampling import random_turns
from replay.scene.text import text_diagram


def printed_match(rules, seed=1, turns=30, title="Novelty", diagram=True):
    game = declared_in(f"format: 2\nname: Secret\n{rules}", "secret.yaml")()
    played = list(random_turns(game, Random(seed), turns))
    words = [" ".join(game.spell(a).replace("@", "") for a, _ in turn) for turn, _ in played]
    width, last = max(map(len, words)) + 4, played[-1][1]
    pairs = (words[at : at + 2] for at in range(0, len(words), 2))
    rows = [f"{n:2}. " + "".join(w.ljust(width) for w in pair) for n, pair in enumerate(pairs, 1)]
    lines = [title.upper(), "=" * len(title), "", f"    {'Ann':{width}}Ben", *rows, ""]
    lines += [text_diagram(game.scene(last)), ""] * diagram
    if last.outcome and last.outcome.winner is not None:
        lines.append(f"{('Ann', 'Ben')[last.outcome.winner]} wins.")
    return "\n".join(lines) + "\n"
