"""How much the reader takes in. Each limit is far above anything seen in real records."""

from notation.set_aside import SetAside, set_aside

MAX_FILE_BYTES = 256_000_000  # of a page or a stored record; mail and plain text are streamed
MAX_MAIL_BYTES = 50_000_000  # attachments included
MAX_MAIL_LINES = 1_000_000
MAX_MAIL_PARTS = 1_000
MAX_MAIL_NESTING = 20
MAX_HEADER_CHARACTERS = 2_000
MAX_PAGE_CHARACTERS = 25_000_000  # one HTML page or one mail
MAX_PAGE_LINES = 500_000
MAX_PAGE_TAGS = 1_000_000
MAX_LINE_CHARACTERS = 1_000_000
MAX_ROW_CHARACTERS = 2_000  # a longer line is not a row of a table or of a board
MAX_QUOTE_DEPTH = 100
MAX_MOVES = 10_000
MAX_RECORD_CHARACTERS = 1_000_000  # of one .agn record
MAX_BLOCKS_ACROSS = 20
MAX_BOARD_SIDE = 104
MAX_COPIES = 5_000  # of one match


def report_skipped(path: str, line: int, item: str) -> None:
    """Set aside an item that is past a limit, or cannot be decoded."""
    set_aside(SetAside(path, line, line, f"skipped {item}", "item"))
