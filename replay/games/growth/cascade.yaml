name: Cascade
designer: Torben Ægidius Mogensen
year: 2009
source: Cascade, World of Abstract Games
played_on: diamond of 8 by 8 hexagons
confirmed: true

board: rows
rows: [1, 2, 3, 4, 5, 6, 7, 8, 7, 6, 5, 4, 3, 2, 1]
pieces: {neutral: {symbol: "=", colour: red}}
moves:
  - place
  - place: {name: foe, piece: enemy}
  - place: {name: neutral, piece: neutral}
effects: cascade
end: {when: full, most: stones}
notation: "{piece} {cell}[ {filled}]"
examples: x h13 or = d9 oo=

rules:
  - A turn places a black, a white or a neutral stone on an empty cell.
  - "An empty cell that lies below two stones is then filled: with their colour if they are alike,
    and else with the third. This may fill more."
  - When the board is full, the player with more stones wins.
notation_notes:
  - "`x l7 x=` places a black stone and lists the stones that follow from it; `o` is white and `=`
    neutral."
  - "Standard: `@l7`, `enemy@l7`, `neutral@l7`. Fills are not written."
rulings:
  - decision: Equal numbers draw.
    evidence: Our choice; the rules are silent.
