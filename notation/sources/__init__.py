"""Bytes, text and HTML become lines that keep their columns and know their place in the source."""
