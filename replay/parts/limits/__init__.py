"""What forbids a move that could otherwise be made."""
