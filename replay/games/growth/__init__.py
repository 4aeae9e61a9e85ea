"""Games of growth, capture and territory."""
