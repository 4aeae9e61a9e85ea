"""The `replay` command. Each file of `commands/` is one subcommand, loaded when it is needed."""

import errno
import gc
import io
import os
import sys
from difflib import get_close_matches
from importlib import import_module
from pkgutil import iter_modules

import click

from notation.errors import InputError, InputErrors
from replay.cli import commands
from replay.cli.output import printable

WRONG_CALL = 2
INTERRUPTED = 130
CLOSED_PIPE = 141


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(module.name for module in iter_modules(commands.__path__))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        command: click.Command = import_module(f"{commands.__name__}.{cmd_name}").command
        return command

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        names = self.list_commands(ctx)
        if args[0] not in names and not ctx.resilient_parsing:
            for near in get_close_matches(args[0], names, n=1):
                ctx.fail(f"No such command {args[0]!r}. Did you mean {near}?")
        return super().resolve_command(ctx, args)

    def invoke(self, ctx: click.Context) -> None:
        """No traceback reaches a user, unless REPLAY_DEBUG asks for it."""
        try:
            try:
                super().invoke(ctx)
            finally:
                sys.stdout.flush()
        except (click.ClickException, click.exceptions.Exit):
            raise
        except (KeyboardInterrupt, click.Abort):
            click.echo("replay: interrupted", err=True)
            ctx.exit(INTERRUPTED)
        except Exception as error:
            if _is_closed_pipe(error):
                os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
                ctx.exit(CLOSED_PIPE)
            if os.environ.get("REPLAY_DEBUG") and not isinstance(error, InputError):
                raise
            click.echo(f"replay: {_describe(error)}", err=True)
            ctx.exit(WRONG_CALL)


def _is_closed_pipe(error: Exception) -> bool:
    """Windows calls it an invalid argument."""
    is_invalid = isinstance(error, OSError) and error.errno == errno.EINVAL and not error.filename
    return isinstance(error, BrokenPipeError) or (is_invalid and sys.platform == "win32")


def _describe(error: Exception) -> str:
    if isinstance(error, InputErrors):
        return "\nreplay: ".join(map(printable, str(error).split("\n")))
    if isinstance(error, InputError):
        text = str(error)
    elif isinstance(error, OSError):
        why = error.strerror or str(error)
        text = f"{error.filename}: {why}" if error.filename else why
    else:
        text = f"internal error, {type(error).__name__}: {error} (REPLAY_DEBUG=1 shows where)"
    return printable(text)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="taylor-neto-replay")
def cli() -> None:
    """Verify, convert and draw abstract-game matches from old mail and pages.

    A SOURCE is a file, a folder, - for standard input, or the id of a bundled match.

    \b
    Examples:
      replay verify
      replay show loopy-1 --turn 6
    """


def collect_garbage_seldom() -> None:
    """A replay makes many small values and few cycles. This is global, so only commands set it."""
    gc.set_threshold(200_000, 20, 20)


def main() -> None:
    collect_garbage_seldom()
    if sys.stdout is None:
        click.echo("replay: standard output is closed", err=True)
        sys.exit(WRONG_CALL)
    if sys.stderr is None:
        sys.stderr = io.StringIO()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        cli(prog_name="replay", color=False if os.environ.get("NO_COLOR") else None)
    except OSError as error:  # `replay --help` prints before any command runs
        click.echo(f"replay: {_describe(error)}", err=True)
        sys.exit(WRONG_CALL)
    finally:
        gc.freeze()  # or Python would search everything for garbage on its way out
