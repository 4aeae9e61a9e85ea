"""Proves who wins a position. The searches propose proofs, and only `checker` accepts one."""

DEFAULT_BUDGET = 120_000  # positions for each match
