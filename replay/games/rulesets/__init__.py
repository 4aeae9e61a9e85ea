"""Ten games that came as bare rule texts, without titles or matches."""
