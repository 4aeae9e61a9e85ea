"""From a rules file to a game. Only `sheet` loads before a game is played."""
