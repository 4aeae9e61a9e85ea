"""Writes verified matches in the standard formats."""
