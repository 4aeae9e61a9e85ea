"""What a player may do. Each lists its actions, and says why it refuses another."""
