"""The fixed words and signs of the text form, which its writer and its reader share."""

import re

TITLE_MARK = "[record format {}]"
END = "[end of record]"
BAR = "|"
NO_NAME = "?"
NO_TURN = "--"
RESIGN = "resign"
DIAGRAM = "Final position:"
RESULT = "Result:"
TURN = "Turn"
# A placement is written without its `@`.
BARE_CELL = re.compile(r"[A-Za-z]{1,4}~?[0-9]{1,3}")
