"""The ways to each kind of goal, for a search."""
