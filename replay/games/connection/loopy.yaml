name: Loopy
designer: Bill Taylor
year: 2011
source: The Taylor-Neto Games, World of Abstract Games
played_on: hexagon of side 11
confirmed: true

board: hexagon
size: 11
turns: 24*
restriction: none
end: [loop, full]
options: {side: {published: true}}

rules:
  - The opening turn places two stones on empty cells, and every later turn four.
  - The first player to close a loop of their own stones wins.
notation_notes:
  - "`s11` places a stone; `---` is a slot left unplayed."
  - "Standard: `@s11`."
rulings:
  - decision: A loop encloses at least one cell, so a triangle is not one.
    evidence: Play goes on past a triangle in all three published matches.
  - decision: The enclosed cell may be empty or hold a stone of either side.
    evidence: The rules disregard the inside. It is empty in the first match and hostile in the
      third; no match tests a friendly one.
  - decision: The stones of a turn may share a group.
    evidence: The rules have no restriction, and most published turns would break one.
  - decision: A full board with no loop is a draw.
    evidence: Our choice; the rules are silent.
