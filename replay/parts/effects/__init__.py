"""What follows from a move by itself."""
