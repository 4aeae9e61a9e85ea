"""Matches of games that we do not know, carried out as they are written."""
