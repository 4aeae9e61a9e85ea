"""Whether the reader tells the truth about real matches that have been changed."""
