"""The edits that a source needs, and corrected copies of it. A source is only ever read."""
