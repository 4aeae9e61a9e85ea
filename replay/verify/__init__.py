"""Replays a transcript and checks everything that it claims."""
