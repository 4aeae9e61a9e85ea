"""Games, findings and errata in a reader's words, for the site and the book.

Text from here marks notation with backticks, as rule sheets do.
"""
