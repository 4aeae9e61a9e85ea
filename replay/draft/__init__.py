"""Proposes a rules file for matches of a game that nobody has declared."""
