"""What a game is, and the mechanics that games share."""
