"""Sums on sets of cells, which parts and games in Python share."""
