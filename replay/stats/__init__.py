"""Counts for a historian: what was played, who won, what is printed twice and what is lost."""
