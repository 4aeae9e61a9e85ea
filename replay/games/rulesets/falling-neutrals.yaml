name: Falling Neutrals
source: An untitled rule text, with no author or match; the name is ours
played_on: 8×8 squares

size: 8
diagonals: true
numbering: up
options:
  size: {low: 4}
  pawns: {default: 4, low: 1, high: 50, help: pawns for each player}
  pool: {default: 16, high: 999, help: neutrals waiting to enter}

rules:
  - Neutral pieces fill the top two rows, and the pawns are scattered below them.
  - A turn moves a pawn like a queen through empty squares, then sends a neutral south through empty
    squares, exactly as far.
  - A neutral that leaves the top row is replaced from the pool, while that lasts.
  - A pawn with no empty square among its eight neighbours is captured.
  - A player with no pawn, or no whole turn to play, loses.
notation_notes:
  - "`c3-c5/d7-d5` moves the pawn, then the neutral. The set-up `P1=a1,c3,e2,g4 P2=...` lists the
    pawns."
rulings:
  - decision: The board is 8×8, with 4 pawns each, none surrounded, and a pool of 16.
    evidence: "Our choice: the rule text does not say."
  - decision: Captures are checked after the pawn moves, and again after the neutral and its refill.
      Each check takes all surrounded pawns at once, the mover's too. The board's edge is not an
      open square.
    evidence: The text captures a pawn the moment that it has no open square.
  - decision: A neutral must be sent even after the last enemy pawn is taken. If the turn leaves no
      pawn at all, the mover wins.
    evidence: "Our choice: the rule text does not say."
