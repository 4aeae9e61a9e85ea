"""Games in which a turn is a move and a half: one stone is placed, and one is moved."""
