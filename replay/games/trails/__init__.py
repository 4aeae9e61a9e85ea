"""Games in which pieces use up the cells that they leave."""
