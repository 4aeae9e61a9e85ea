"""Games of building shapes and patterns."""
