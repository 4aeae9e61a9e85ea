name: Lovely Y
titles: [Lovely]
designer: Bill Taylor and João Pedro Neto
year: 2006
source: Y using the Lovely mutator, sagme.blogspot.com, March 2006
played_on: triangle of side 11

board: triangle
size: 11
turn: place foe
moves:
  - place
  - place: {name: foe, piece: enemy}
limits:
  - closest: {moves: foe}
end: [{when: connect, edges: y}, full]
notation: "{cell}[,{cell}]"
examples: k7,j6

rules:
  - A turn places one of the mover's stones, and then one of the opponent's as near to it as can be,
    in a straight line.
  - One chain that touches all three edges wins for its owner.
notation_notes:
  - "`k7,j6` places the mover's stone and then the opponent's."
  - "Standard: `@k7 enemy@j6`."
rulings:
  - decision: The board has side 11.
    evidence: "Inferred: our copy of the post breaks off after two rows of moves, which fit the
      board of the Y match posted two days later."
  - decision: The last empty cell takes one stone alone.
    evidence: Our choice; the rules are silent.
