"""What the command line and the public API share: from sources to reports."""
