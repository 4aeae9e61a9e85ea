"""Searches for what the players must have meant."""
