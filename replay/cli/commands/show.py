import click

from notation.transcript import Diagram
from replay.cli.output import printable, warn
from replay.cli.reading import Reader, source_argument, turn_option, with_reader
from replay.cli.unruled import diagram_instead, shown_as_written
from replay.scene.text import text_diagram
from replay.verify.annotated import has_faulty_play
from replay.verify.positions import position_after, replay_of
from replay.verify.report import Report
from replay.verify.wording import ending_in_full, length, without_rules


@click.command("show")
@source_argument
@turn_option
@click.option(
    "--script", is_flag=True, help="Print it as a boardgv2diag or hexgv2diag call, for a web page."
)
@with_reader
def command(reader: Reader, source: str, turn: int | None, script: bool) -> None:
    """Print a position as a text diagram.

    \b
    Examples:
      replay show loopy-1 --turn 6
      replay show loopy-1 --script
    """
    report = shown_as_written(reader.one_report(source))
    if instead := diagram_instead(report, turn):
        _print_as_printed(*instead, script)
        reader.exit()
    run, position = replay_of(report), position_after(report, turn)
    game, shown = run.game, len(run.history) if turn is None else turn
    if script:
        _print_call(report, shown)
        reader.exit()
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
    lines += filter(None, [without_rules(report)])
    if has_faulty_play(report):
        lines.append(
            "The record is faulty, so this may not be what was played: see `replay verify`."
        )
    click.echo("\n".join(map(printable, lines)))
    reader.exit()


def _print_as_printed(diagram: Diagram, said: str, script: bool) -> None:
    from replay.draw.ascii_boards import ascii_position
    from replay.draw.script_calls import script_call

    if script:
        click.echo(script_call(ascii_position(diagram).scene).text)
        warn(said)
    else:
        rows = (f"{row.text}   {'' if row.label is None else row.label}" for row in diagram.rows)
        lines = (*filter(None, [diagram.ruler]), *rows, "", said)
        click.echo("\n".join(printable(line.rstrip()) for line in lines))


def _print_call(report: Report, turn: int) -> None:
    from replay.draw.script_calls import script_call  # a text diagram needs no drawing code
    from replay.draw.story import Story

    call = script_call(Story(report).scene(turn))
    click.echo(call.text)
    for remark in filter(None, (*call.remarks, without_rules(report))):
        warn(remark)
    if has_faulty_play(report):
        warn(f"{report.id} is faulty, so this may not be what was played: see `replay verify`")
