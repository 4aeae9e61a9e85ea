"""Measures the tool beside its peers, as ratios of CPU time, on matches that all differ.

Each workload runs in a fresh process, so no run profits from another's memoised tokens. Rounds
alternate between us and the peer, and the fastest of each counts: these machines are noisy, and
noise only ever adds time.
"""

import argparse
import io
import os
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random

from workloads import archive_layout, chess_games, go_games, standard_records

from replay.cli import collect_garbage_seldom
from replay.games import all_games

COMMAND = str(Path(sys.executable).with_name("replay"))


def verify_file(path):
    from replay.api.reports import reports
    from replay.api.sources import transcripts
    from replay.verify.match import Settings

    moves = 0
    for report in reports(transcripts([path]), Settings()):
        assert report.verdict in ("verified", "legal", "partial"), report.findings
        moves += report.script.move_count
    return moves


def replay_chess(path):
    import chess.pgn

    moves, stream = 0, io.StringIO(Path(path).read_text())
    while game := chess.pgn.read_game(stream):  # reading checks that each move is legal
        moves += game.end().ply()
    return moves


def replay_go(path):
    from sgfmill import sgf, sgf_grammar, sgf_moves

    moves = 0
    for tree in sgf_grammar.parse_sgf_collection(Path(path).read_bytes()):
        board, plays = sgf_moves.get_setup_and_moves(sgf.Sgf_game.from_coarse_game_tree(tree))
        for colour, point in plays:
            board.play(*point, colour)
        moves += len(plays)
    return moves


def warm_up(work, path):
    """Imports and grammars belong to the cold start, which is measured apart."""
    work(f"{path}.first")


def measure(name, path):
    collect_garbage_seldom()  # as the command does, and for the peers too
    work = globals()[name]
    warm_up(work, path)
    start = time.process_time()
    count = work(path)
    print(count / (time.process_time() - start))


def rates(rounds, *workloads):
    """The best rate of each (work, file)."""
    best = [0.0] * len(workloads)
    for _ in range(rounds):
        for index, (work, path) in enumerate(workloads):
            call = [sys.executable, __file__, "--measure", work.__name__, str(path)]
            best[index] = max(best[index], float(subprocess.check_output(call)))
    return best


def command_time(call):
    def children():
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    start = children()
    subprocess.run(call, check=True, stdout=subprocess.DEVNULL)
    return children() - start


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

    return rate(lambda position: scene_svg(game.scene(position)), ours), rate(
        chess.svg.board, theirs
    )


def saved(folder, name, texts):
    """The first text is kept apart, for warming up."""
    first, *rest = texts
    (folder / f"{name}.first").write_text(first, "utf-8")
    (folder / name).write_text("\n".join(rest), "utf-8")
    return folder / name


def headline(folder, chess_file, rounds, matches):
    loopy = archive_layout("loopy", matches + 1)
    files = saved(folder, "loopy", loopy), saved(folder, "tenth", loopy[: matches // 10 + 1])
    slime = saved(folder, "slime", standard_records("slime-mould", 101))
    chess_rate, go, whole, tenth, mould = rates(
        rounds,
        (replay_chess, chess_file),
        (replay_go, saved(folder, "go", go_games(301))),
        *((verify_file, path) for path in (*files, slime)),
    )
    imports = [sys.executable, "-c", "import lark, click, yaml"]
    starts = [(command_time([COMMAND, "verify"]), command_time(imports)) for _ in range(3 * rounds)]
    cold, bare = map(min, zip(*starts, strict=True))
    drawn, chess_drawn = map(max, zip(*(svg_rates() for _ in range(rounds)), strict=True))
    print("| Work | Ours | Peer | Ratio | Goal |\n|---|---|---|---|---|")
    for work, ours, peer, name, goal in (
        (
            f"{matches:,} Loopy matches, archive layout",
            whole,
            chess_rate,
            "python-chess",
            "3 or more",
        ),
        ("The same", whole, go, "sgfmill", "none"),
        ("Slime Mould, .agn", mould, chess_rate, "python-chess", "1 or more"),
    ):
        print(f"| {work} | {ours:,.0f} moves/s | {name} {peer:,.0f} | {ours / peer:.2f} | {goal} |")
    print(
        f"| `replay verify`, cold | {cold * 1000:.0f} ms | imports {bare * 1000:.0f} ms | {cold / bare:.2f} | 4 or less |"
    )
    print(
        f"| SVG of an 8×8 position | {drawn:,.0f} boards/s | `chess.svg` {chess_drawn:,.0f} | {drawn / chess_drawn:.2f} | 1 or more |"
    )
    print(f"| Ten times the Loopy matches | | | {10 * tenth / whole:.1f} | 11 or less |")


def every_game(folder, chess_file, rounds, games):
    print("\n| Game, as .agn | Moves/s | Ratio to python-chess |\n|---|---|---|")
    (chess_rate,) = rates(rounds, (replay_chess, chess_file))
    for game_id in games:
        path = saved(folder, game_id, standard_records(game_id, least_moves=3_000))
        (rate,) = rates(min(rounds, 2), (verify_file, path))
        print(f"| {game_id} | {rate:,.0f} | {rate / chess_rate:.2f} |", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", help="measure only these games")
    parser.add_argument("--headline", action="store_true", help="leave out the table of games")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--matches", type=int, default=2_000)
    parser.add_argument("--measure", nargs=2, help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.measure:
        return measure(*arguments.measure)
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        chess_file = saved(folder, "chess", chess_games(201))
        if not arguments.games:
            headline(folder, chess_file, arguments.rounds, arguments.matches)
        if not arguments.headline:
            playable = [kind.id for kind in all_games() if not kind.about.unplayable]
            every_game(folder, chess_file, arguments.rounds, arguments.games or playable)
    return None


if __name__ == "__main__":
    main()
