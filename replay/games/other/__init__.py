"""Games that belong to no larger family."""
