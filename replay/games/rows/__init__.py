"""Games won by making a row of stones."""
