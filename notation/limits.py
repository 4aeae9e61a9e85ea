"""How much the reader takes in. Each limit is far above anything seen in real records."""

from notation.set_aside import SetAside, set_aside

MAX_FILE_BYTES = 256_000_000  # of a page or a stored record; mail and plain text are streamed
MAX_UNPACKED_BYTES = 4_000_000_000  # of one file, with all that is packed inside it
MAX_PACKING_RATIO = 250
SMALL_UNPACKED_BYTES = 5_000_000  # up to this, any ratio will do
MAX_PACKING_DEPTH = 4
MAX_PACKED_FILES = 200_000
MAX_DOCUMENT_PAGES = 200_000
MAX_BLOCK_BYTES = 30_000_000  # of one paragraph or table, with its formatting
MAX_XML_NESTING = 200
MAX_PDF_PAGE_CHARACTERS = 200_000
MAX_PDF_PAGE_BYTES = 500_000_000  # of memory
MAX_PDF_PAGE_SECONDS = 5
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
MAX_VARIATIONS = 2_000  # of one record
MAX_VARIATION_DEPTH = 30
MAX_RECORD_CHARACTERS = 1_000_000  # of one .agn record
MAX_BLOCKS_ACROSS = 20
MAX_BOARD_SIDE = 104
MAX_COPIES = 5_000  # of one match


def report_skipped(path: str, line: int | None, item: str) -> None:
    """Set aside an item that is past a limit, or cannot be decoded."""
    set_aside(SetAside(path, line, line, f"skipped {item}", "item"))
