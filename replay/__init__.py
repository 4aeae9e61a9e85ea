"""Verify, convert and draw abstract-game matches."""
