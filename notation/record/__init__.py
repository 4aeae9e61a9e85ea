"""The stored record of a match, and its three readable forms: .agn, JSON and text."""
