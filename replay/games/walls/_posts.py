"""Where the wall games were published, and what their rule sheets share."""

QUORIDOR_VARIANTS = "sagme.blogspot.com/2005/03/quoridor-variant.html"
DESIGNERS = "João Pedro Neto and Bill Taylor"
NO_RULES = "the catalogue only names it, and we have no copy of the post with its rules"
WALL_NAMES = (
    "A standard wall is named by the two ways that it runs from the top left corner of a cell: "
    "`@EWf9`, `@NSf9`."
)
