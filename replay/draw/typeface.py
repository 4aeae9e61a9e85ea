"""The fonts that PNG, GIF and PDF are set in, whatever the system has."""

from importlib.util import find_spec
from pathlib import Path

FOLDER = Path(__file__).parent / "fonts"
REGULAR = FOLDER / "LiberationSans-Regular.ttf"
BOLD = FOLDER / "LiberationSans-Bold.ttf"

# Noto Sans, for the scripts that Liberation Sans lacks.
_OTHER_SCRIPTS = ("manimgx_fonts", "noto_cjk_sans_jp_regular")
_PAST_CYRILLIC = "\u0530"
_PUNCTUATION = frozenset("–—‘’“”…•")


def unusual_signs(text: str) -> list[str]:
    signs = set(text) - _PUNCTUATION
    return sorted(sign for sign in signs if sign >= _PAST_CYRILLIC and sign.isprintable())


def font_folders(text: str) -> list[str]:
    """The other scripts' fonts are large, so they are loaded only for text that may need them."""
    folders = [str(FOLDER)]
    if unusual_signs(text):
        specs = filter(None, map(find_spec, _OTHER_SCRIPTS))
        folders += [folder for spec in specs for folder in spec.submodule_search_locations or ()]
    return folders
