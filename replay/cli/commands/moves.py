import click

from replay.cli.output import print_json, warn
from replay.cli.reading import Reader, json_option, source_argument, turn_option, with_reader
from replay.export.spelling import legal_moves
from replay.verify.positions import position_after, replay_of


@click.command("moves")
@source_argument
@turn_option
@with_reader
@json_option
def command(reader: Reader, source: str, turn: int | None, as_json: bool) -> None:
    """List the legal next actions, one a line, in standard notation.

    Where the last turn is unfinished, these are the actions that continue it.

    \b
    Example:
      replay moves loopy-1 --turn 6
    """
    report = reader.one_report(source)
    position = position_after(report, turn)
    moves = legal_moves(replay_of(report).game, position)
    if as_json:
        print_json(moves=list(moves))
    else:
        for move in moves:
            click.echo(move)
        if position.outcome is not None:
            warn(f"the game is over: {position.outcome.reason}")
    if report.verdict == "faulty":
        warn("the record is faulty, so this may not be the position reached: see `replay verify`")
    reader.exit()
