"""Records that other programs wrote, put into our standard notation."""
