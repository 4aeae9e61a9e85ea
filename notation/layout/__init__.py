"""Lines become transcripts: move tables, diagrams, names and side notes. Knows no game."""
