import click

from replay.cli.output import printable
from replay.cli.reading import Reader, source_argument, turn_option, with_reader
from replay.scene.text import text_diagram
from replay.verify.positions import position_after, replay_of
from replay.verify.wording import ending_in_full, length


@click.command("show")
@source_argument
@turn_option
@with_reader
def command(reader: Reader, source: str, turn: int | None) -> None:
    """Print a position as a text diagram.

    \b
    Example:
      replay show loopy-1 --turn 6
    """
    report = reader.one_report(source)
    run, position = replay_of(report), position_after(report, turn)
    game, shown = run.game, len(run.history) if turn is None else turn
    scene = game.scene(position)
    names = [name or seat for name, seat in zip(report.players, ("first", "second"), strict=True)]
    moment = f"after turn {shown} of {len(run.history)}" if shown else "at the start"
    click.echo(printable(f"{report.title}: {names[0]} v {names[1]}, {moment}"))
    click.echo(f"\n{text_diagram(scene, report.spelling, strokes=True)}\n")
    lines = []
    for seat, name in enumerate(names):
        side = position.seat(seat)
        symbols = sorted({piece.symbol for piece in scene.pieces if piece.side == side})
        facts = [" ".join(report.spelling.get(symbol, symbol) for symbol in symbols)]
        facts += [f"{tally.name} {tally.value}" for tally in scene.tallies if tally.side == side]
        lines += [f"{name}: {', '.join(filter(None, facts))}"] if any(facts) else []
    lines += [f"{tally.name} {tally.value}" for tally in scene.tallies if tally.side is None]
    if shown:
        last = run.history[shown - 1]
        actions = " ".join(game.spell(play.action, play.effects) for play in last.plays)
        lines.append(f"Last turn ({names[last.seat]}): {actions}")
    if shown == len(run.history):
        lines += filter(None, [ending_in_full(report)])
        lines += [f"{length(report)}."] if report.turns != shown else []
    elif outcome := position.outcome:
        result = (
            "Drawn" if outcome.winner is None else f"{names[position.seat(outcome.winner)]} wins"
        )
        lines.append(f"{result}: {outcome.reason}")
    if report.verdict == "faulty":
        lines.append(
            "The record is faulty, so this may not be what was played: see `replay verify`."
        )
    click.echo("\n".join(map(printable, lines)))
    reader.exit()
