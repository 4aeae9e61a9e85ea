"""Games in which a dropped stone moves a ball."""
