"""Measures the tool beside its peers, as ratios of CPU time, on matches that all differ.

Each of our workloads runs in a fresh process, so none profits from another's memoised tokens. The
peer runs meanwhile in a second process on the same core, so whatever slows the machine slows both.
A figure is that of the median round.
"""

import argparse
import io
import multiprocessing
import os
import resource
import subprocess
import sys
import tempfile
import time
from itertools import cycle
from pathlib import Path
from random import Random
from typing import NamedTuple

from workloads import archive_layout, chess_games, go_games, standard_records

from replay.cli import collect_garbage_seldom
from replay.games import all_games

COMMAND = str(Path(sys.executable).with_name("replay"))
MOVES_OF_EACH_GAME = 3_000
PROCESSES = multiprocessing.get_context("spawn")


class Pair(NamedTuple):
    ours: float
    peer: float

    @property
    def ratio(self):
        return self.ours / self.peer


def median(pairs):
    return sorted(pairs, key=lambda pair: pair.ratio)[len(pairs) // 2]


def verify_file(path):
    from replay.api.reports import reports
    from replay.api.sources import transcripts
    from replay.verify.match import Settings

    moves = 0
    for report in reports(transcripts([str(path)]), Settings()):
        assert report.verdict in ("verified", "legal", "partial"), report.findings
        moves += report.script.move_count
    return moves


def replay_chess(text):
    import chess.pgn

    return chess.pgn.read_game(io.StringIO(text)).end().ply()  # reading checks each move


def replay_go(text):
    from sgfmill import sgf, sgf_moves

    board, plays = sgf_moves.get_setup_and_moves(sgf.Sgf_game.from_string(text))
    for colour, point in plays:
        board.play(*point, colour)
    return len(plays)


def prepare(work, first):
    """Imports and grammars belong to the cold start, which is measured apart."""
    collect_garbage_seldom()  # as the command does, and for the peers too
    work(first)
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})


def run_ours(path, ready, done, rate):
    try:
        prepare(verify_file, f"{path}.first")
    finally:
        ready.wait()
    start = time.process_time()
    rate.value = verify_file(path) / (time.process_time() - start)
    done.set()


def run_peer(work, texts, ready, done, rate):
    """The peers remember nothing between games, so theirs can go round again."""
    try:
        prepare(work, texts[0])
    finally:
        ready.wait()
    moves, start = 0, time.process_time()
    for text in cycle(texts):
        moves += work(text)
        if done.is_set():
            break
    rate.value = moves / (time.process_time() - start)


def race(path, peer):
    """Moves a second, ours on a file and the peer's, which is its work and its games."""
    signals = PROCESSES.Barrier(2), PROCESSES.Event()
    rates = PROCESSES.Value("d"), PROCESSES.Value("d")
    ours = PROCESSES.Process(target=run_ours, args=(path, *signals, rates[0]))
    theirs = PROCESSES.Process(target=run_peer, args=(*peer, *signals, rates[1]))
    ours.start()
    theirs.start()
    ours.join()
    signals[1].set()
    theirs.join()
    if ours.exitcode or theirs.exitcode:
        sys.exit(f"the run on {path.name} failed")
    return Pair(*(rate.value for rate in rates))


def races(rounds, path, peer):
    return median([race(path, peer) for _ in range(rounds)])


def command_time(*call):
    def children():
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    start = children()
    subprocess.run(call, check=True, stdout=subprocess.DEVNULL)
    return children() - start


def cold_start():
    imports = sys.executable, "-c", "import lark, click, yaml"
    return Pair(command_time(COMMAND, "verify"), command_time(*imports))


def svg_rates(count=300):
    import chess
    import chess.svg

    from replay.draw import scene_svg
    from replay.games import find_game
    from replay.rules.sampling import random_turns

    random, game, ours, theirs = Random(1), find_game("toils")(), [], []
    while len(ours) < count:
        ours += [position for _, position in random_turns(game, random)]
    board = chess.Board()
    while len(theirs) < count:
        board = chess.Board() if board.is_game_over() or board.ply() > 60 else board.copy()
        board.push(random.choice(list(board.legal_moves)))
        theirs.append(board)

    def rate(draw, positions):
        start = time.process_time()
        for position in positions:
            draw(position)
        return len(positions) / (time.process_time() - start)

    drawn = rate(lambda position: scene_svg(game.scene(position)), ours)
    return Pair(drawn, rate(chess.svg.board, theirs))


def saved(folder, name, texts):
    """The first text is kept apart, for warming up."""
    first, *rest = texts
    (folder / f"{name}.first").write_text(first, "utf-8")
    (folder / name).write_text("\n".join(rest), "utf-8")
    return folder / name


def print_row(*cells):
    print(f"| {' | '.join(cells)} |", flush=True)


def print_header(*cells):
    print_row(*cells)
    print("|---" * len(cells) + "|")


def headline(folder, chess, rounds, matches):
    def compare(work, pair, unit, peer, goal):
        ours, theirs = f"{pair.ours:,.0f} {unit}", f"{peer} {pair.peer:,.0f}"
        print_row(work, ours, theirs, f"{pair.ratio:.2f}", goal)

    print_header("Work", "Ours", "Peer", "Ratio", "Goal")
    texts = archive_layout("loopy", matches + 1)
    loopy = saved(folder, "loopy", texts)
    whole = races(rounds, loopy, chess)
    work = f"{matches:,} Loopy matches, archive layout"
    compare(work, whole, "moves/s", "python-chess", "3 or more")
    go = replay_go, go_games(200)
    compare("The same", races(rounds, loopy, go), "moves/s", "sgfmill", "none")
    slime = races(rounds, saved(folder, "slime", standard_records("slime-mould", 101)), chess)
    compare("100 Slime Mould matches, .agn", slime, "moves/s", "python-chess", "1.5 or more")
    cold = median([cold_start() for _ in range(3 * rounds)])
    in_ms = Pair(1000 * cold.ours, 1000 * cold.peer)
    compare("`replay verify`, cold", in_ms, "ms", "imports", "3.5 or less")
    drawn = median([svg_rates() for _ in range(rounds)])
    compare("SVG of an 8×8 position", drawn, "boards/s", "`chess.svg`", "1 or more")
    tenth = races(rounds, saved(folder, "tenth", texts[: matches // 10 + 1]), chess)
    growth = f"{10 * tenth.ratio / whole.ratio:.2f}"
    print_row("Time for ten times the Loopy matches", "", "", growth, "11 or less")
    print()


def every_game(folder, chess, games):
    print_header("Game, as .agn", "Moves/s", "Ratio to python-chess")
    for game_id in games:
        texts = standard_records(game_id, least_moves=MOVES_OF_EACH_GAME)
        pair = race(saved(folder, game_id, texts), chess)
        print_row(game_id, f"{pair.ours:,.0f}", f"{pair.ratio:.2f}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", help="measure only these games")
    parser.add_argument("--headline", action="store_true", help="leave out the table of games")
    parser.add_argument("--rounds", type=int, default=3, help="of each headline figure")
    parser.add_argument("--matches", type=int, default=2_000, help="of Loopy")
    arguments = parser.parse_args()
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    chess = replay_chess, chess_games(200)
    with tempfile.TemporaryDirectory() as name:
        if not arguments.games:
            headline(Path(name), chess, arguments.rounds, arguments.matches)
        if not arguments.headline:
            playable = [kind.id for kind in all_games() if not kind.about.unplayable]
            every_game(Path(name), chess, arguments.games or playable)


if __name__ == "__main__":
    main()
