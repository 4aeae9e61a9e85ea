"""Proves who wins a position. The searches propose proofs, and only `checker` accepts one."""

DEFAULT_BUDGET = 100_000  # positions for each match
