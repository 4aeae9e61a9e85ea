name: Hexagonal Election
designer: Bill Taylor and João Pedro Neto
year: 2005
source: Election games, sagme.blogspot.com, November 2005
played_on: hexagon of side 3 less four cells
confirmed: true

board: rows
rows: [3, 4, 5, 4, 3]
holes: d2 e3 g3 d4
turns: (121)*
restriction: none
end: [election, full]

rules:
  - Turns place one stone, then two, then one, and so on round again.
  - A line goes to the player with more of its cells, and a direction to the player with more of its
    five lines.
  - Whoever has two of the three directions wins.
notation_notes:
  - "`f2` places a stone. Diagrams use the players' initials."
  - "Standard: `@f2`."
rulings:
  - decision: A line runs on across a hole.
    evidence: Only then has every line an odd number of cells, as the rules intend.
  - decision: A player has won as soon as two directions are certain, but play may go on until the
      board is full.
    evidence: The rules do not say when the count is made, and a majority cannot be lost again.
