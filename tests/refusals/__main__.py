"""`python -m tests.refusals GAME...` adds the witnesses that these games lack."""

import argparse

from tests.refusals.search import search
from tests.refusals.witnesses import BrokenWitness, games, hear, read_witnesses, write_witnesses


def _still_standing(game_id):
    """Each stored witness that is still refused, in today's words. Changes are printed."""
    for witness in read_witnesses(game_id):
        try:
            refusal = hear(game_id, witness)
        except BrokenWitness:
            print(f"{game_id}: dropped, as its play is no longer legal: {witness.because}")
            continue
        if refusal is None:
            print(f"{game_id}: DROPPED, AS THE RULES NOW ALLOW IT: {witness.because}")
            continue
        if witness.because not in ("", refusal.because):
            print(f"{game_id}: was {witness.because!r}, is now {refusal.because!r}")
        yield refusal, witness._replace(because=refusal.because)


def update(kind, matches):
    kept = list(_still_standing(kind.id))
    known = {refusal.kind for refusal, _ in kept}
    found = [witness for key, witness in search(kind, matches).items() if key not in known]
    found.sort(key=lambda witness: witness.because)
    write_witnesses(kind.id, [*(witness for _, witness in kept), *found])
    print(f"{kind.id}: {len(kept)} kept, {len(found)} added")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", help="their ids; all games if none is given")
    parser.add_argument("--matches", type=int, default=6, help="random matches to search in each")
    arguments = parser.parse_args()
    for game_id in arguments.games or games():
        update(games()[game_id], arguments.matches)
