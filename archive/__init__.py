"""Data only: the published matches as printed, and our errata."""
