"""One file a subcommand, each with a `command`."""
