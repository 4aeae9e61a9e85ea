name: Progressive Fences
designer: João Pedro Neto and Bill Taylor
year: 2008
source: sagme.blogspot.com/2008/02/progressive-fences.html
played_on: 11×11
confirmed: true

size: 11
turns: (122)+2
passing: when stuck
options: {size: {high: 25}}
sides: {first: bottom, second: top} # a player goes by the edge that is their goal

rules:
  - "Turns have 1, 2, 2, 3, 4, 4, 5, 6, 6… points, to spend in any mix: one for an orthogonal step
    of the pawn, and two for a wall."
  - A wall has two segments, straight or bent. It may lie along the rim, but may not overlap another
    or leave the opponent without a way to the goal.
  - The first to leave the board on its far side wins.
notation_notes:
  - "`NES` is three steps. Grid lines are A, B… from the left and a, b… from the top. `Fi-` and
    `Fi|` are straight walls centred on Fi, and `Fi1` to `Fi4` bent ones that enclose the
    north-east, north-west, south-west and south-east. A last number gives the turn's points."
  - "Standard: `f1-f2`, and `f11=off` for the winning step. A standard wall is named by the two ways
    that it runs from the top left corner of a cell: `@EWf9`, `@NSf9`. `@NEf9` is bent."
rulings:
  - decision: The board is 11×11, each pawn starts on the middle of its home row, and the first
      player heads for the bottom.
    evidence: Inferred. We tried sizes 10 to 13, the middle columns, both ways of lettering the rows
      and each numbering of the quadrants; this is the only choice under which no readable move of
      the match crosses or overlaps a wall.
  - decision: A pawn may pass through the other's cell, paying for both steps, but not stop.
    evidence: Inferred. No jump rule is given; the garbled E2E of turn 19 costs three points, and
      however it is read, one pawn passes the other then or in turn 20.
  - decision: Two walls may not share a centre. A turn spends all its points if it can.
    evidence: Our choice, as in Quoridor; the match never does otherwise.
  - decision: A player may wall their own pawn in, and the opponent may then go on building.
    evidence: The rules protect only the opponent's way to the goal.
