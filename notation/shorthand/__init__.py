"""The players' own notations: for each grammar, its written moves and how they are built."""
