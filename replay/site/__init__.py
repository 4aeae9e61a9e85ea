"""A static site that replays each match. It needs no server, network or build step."""
