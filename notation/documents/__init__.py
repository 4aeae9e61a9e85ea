"""PDF and word processors' files become pages of lines, with their columns rebuilt."""
