"""Games of joining edges or closing loops."""
