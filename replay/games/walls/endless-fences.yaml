name: Endless Fences
designer: João Pedro Neto and Bill Taylor
year: 2005
source: sagme.blogspot.com/2005/03/quoridor-variant.html
played_on: 9×9

size: 9
passing: when stuck
options: {size: {high: 25, published: true}}

rules:
  - This is Quoridor with no limit on walls. Each pawn starts on the middle of its home row, and
    wins by reaching the far row.
  - A turn steps the pawn orthogonally or builds a wall two cells long. Walls may not overlap,
    cross, lie along the rim or cut either pawn off from its goal.
  - A pawn jumps the other if they meet, and turns aside if the way beyond is closed.
notation_notes:
  - "No move list is at hand, so tables are read as in Four-Way Walls: `N`, `CEj`, `Fik`."
  - "Standard: `e1-e2`. A standard wall is named by the two ways that it runs from the top left
    corner of a cell: `@EWf9`, `@NSf9`."
rulings:
  - decision: The first player starts on the top row.
    evidence: Our choice, as in the match of Progressive Fences; the board is symmetric.
  - decision: A player with no move passes.
    evidence: Our choice; the rules are silent.
