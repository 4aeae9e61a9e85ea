"""The kernel: what a game is, and the one way to play a turn."""
