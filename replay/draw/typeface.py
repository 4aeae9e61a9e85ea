"""The font that PNG, GIF and PDF are set in, whatever the system has."""

from pathlib import Path

_FOLDER = Path(__file__).parent / "fonts"
REGULAR = _FOLDER / "LiberationSans-Regular.ttf"
BOLD = _FOLDER / "LiberationSans-Bold.ttf"
