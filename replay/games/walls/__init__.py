"""Games with walls between the cells."""
