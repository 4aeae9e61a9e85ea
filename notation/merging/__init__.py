"""One match from its many copies: growing, quoted, reordered, taken back or mistyped."""
