"""How far a drop sends a ball, as the players write it."""

from notation.templates import Slot

COMMENT = Slot("[!?]+", is_optional=True)


def distance_slot(pattern: str) -> Slot:
    """Dashes are 0."""
    return Slot(f"{pattern}|-+", lambda text: int(text) if text[-1].isdigit() else 0)
