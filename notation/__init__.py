"""Text to typed values and back. Knows no rules."""
