"""How much the reader takes in. Each limit is far above anything seen in real records."""

MAX_FILE_BYTES = 256_000_000
MAX_PAGE_CHARACTERS = 25_000_000  # one HTML page or one mail
MAX_LINE_CHARACTERS = 1_000_000
MAX_ROW_CHARACTERS = 2_000  # a longer line is not a row of a table or of a board
MAX_QUOTE_DEPTH = 100
MAX_MOVES = 10_000
MAX_BLOCKS_ACROSS = 20
MAX_BOARD_SIDE = 104
MAX_COPIES = 5_000  # of one match


def report_skipped(path: str, line: int, item: str) -> None:
    """Name an item that is past a limit, as a warning of the `notation` logger."""
    import logging  # rarely needed, and slow to import

    logging.getLogger("notation").warning("%s:%d: skipped %s", path, line, item)
