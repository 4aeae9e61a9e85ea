"""Errors whose message is meant for the user, on one line."""


class InputError(Exception):
    """Something the user supplied cannot be used: a file, an id, an option."""


class SourceError(InputError):
    """A source cannot be read: it is missing, empty, binary, malformed or past a limit."""


class PictureError(SourceError):
    """A source is a picture. A folder may hold thousands, so they are counted and not named."""


class NotationError(InputError):
    """Text does not follow a grammar."""


class InputErrors(InputError):
    """Several, one on each line."""
