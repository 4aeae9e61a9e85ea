name: Imnyss
designer: Cameron Browne
year: 2003
source: Hex, World of Abstract Games
played_on: rhombus of 9 by 9 hexagons
confirmed: true

board: rhombus
size: 9
lettering: falling
turn: open place name
moves:
  - place
  - name: {notation: "{piece}"}
  - name: {name: open, turn: 1, notation: "{piece}"}
end: [connect, full]
examples: o or f3

rules:
  - A turn places a stone of the colour that the opponent has named, and names the colour of the
    next. The opening stone may be of either.
  - Each player owns two opposite edges, and wins with a chain of either colour between them.
  - A stone that completes chains for both players loses.
notation_notes:
  - "`o f3` is a colour, which the other player has named, and the cell where it is placed."
  - "Standard: `@f3 =x` places a stone and names a colour. The first turn is `=o @f3 =x`."
rulings:
  - decision: The first player joins north to south, unless only the other way fits the record.
    evidence: The match heads its first column V.
