name: Quickwin Hex
designer: Bill Taylor and João Pedro Neto
year: 2016
source: Hex, World of Abstract Games
played_on: two rhombuses of 7 by 7 hexagons, called L and R
confirmed: true

rules:
  - Two games of Hex start from the same position, in which Black has a head start.
  - Each player is White in one game and Black in the other. White starts each game.
  - The first player to win either game wins the match.
notation_notes:
  - "`j4` places a stone. The two games have a table each, side by side."
  - "Standard: `@Lj4` or `@Rj4`. The set-up `black=k1,m1,g7,i7` gives the head start."
rulings:
  - decision: The first player opens the left game. From then on each player answers in one game and
      then leads in the other; every stone counts as a turn.
    evidence: "Inferred: it is the order of the table, and the published starting diagram has the
      left game's first stone alone."
  - decision: White joins east to west, unless only the other way fits the record.
    evidence: "Inferred: Black's head start lies on the top and bottom rows, and Black blocks to the
      east and west in both published games."
