"""How a game ends, and who has won."""
