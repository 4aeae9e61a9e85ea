"""Seeded random matches for the benchmarks, ours and the peers', one text a match."""

from itertools import count, zip_longest
from random import Random

from notation.record.agn import write_agn
from replay.export.samples import sample_record
from replay.games import find_game
from replay.rules.sampling import random_turns
from replay.scene.text import text_diagram


def archive_layout(game_id, matches):
    """A placement game as the page prints it: title, two columns of cells and a diagram."""
    game, random, texts = find_game(game_id)(), Random(1), []
    width = game.schedule.size(2)
    for _ in range(matches):
        played = list(random_turns(game, random))
        final, turns = played[-1][1], []
        for actions, _ in played:
            cells = [game.board.names[action.cells[0]] for action, _ in actions]
            turns.append(" ".join(f"{cell:<4}" for cell in ["---"] * (width - len(cells)) + cells))
        rows = [
            f"{number:>3}.  {left}    {right}".rstrip()
            for number, (left, right) in enumerate(
                zip_longest(turns[::2], turns[1::2], fillvalue=""), 1
            )
        ]
        ending = " & wins" if final.outcome.winner is not None else ""
        table = "\n".join(["     _______BillX_________________JoaoO_____", *rows]) + ending
        texts.append(f"{game.about.name}\n\n{table}\n\n{text_diagram(game.scene(final))}\n")
    return texts


def standard_records(game_id, matches=3, least_moves=0):
    texts, moves = [], 0
    for number in count(1):
        record = sample_record(find_game(game_id), 1, number)
        texts.append(write_agn(record))
        moves += sum(len(entry.steps) for entry in record.entries) if number > 1 else 0
        if number >= matches and moves >= least_moves:
            break
    return texts


def chess_games(games):
    import chess
    import chess.pgn

    random, texts = Random(1), []
    for _ in range(games):
        board = chess.Board()
        while board.ply() < 100 and not board.is_game_over():
            board.push(random.choice(list(board.legal_moves)))
        texts.append(f"{chess.pgn.Game.from_board(board)}\n")
    return texts


def go_games(games):
    from sgfmill import sgf

    random, texts = Random(1), []
    for _ in range(games):
        game = sgf.Sgf_game(19)
        for turn, point in enumerate(random.sample(range(361), 150)):
            game.extend_main_sequence().set_move("bw"[turn % 2], divmod(point, 19))
        texts.append(game.serialise().decode())
    return texts
