"""Where the command starts. It imports nothing until Ctrl-C can be answered in a line."""

import sys


def main() -> None:
    try:
        from replay import cli

        cli.main()
    except KeyboardInterrupt:
        print("replay: interrupted", file=sys.stderr)
        sys.exit(130)


if __name__ == "__main__":  # and not in a spawned worker
    main()
