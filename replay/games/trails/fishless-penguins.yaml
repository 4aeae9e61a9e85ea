name: Fishless Penguins
titles: [Penguins]
designer: Bill Taylor and João Pedro Neto
year: 2010
source: Penguins, sagme.blogspot.com, February 2010
played_on: hexagon of side 6
confirmed: true

board: hexagon
size: 6
pieces:
  first: {shape: pawn}
  second: {shape: pawn}
  eaten: {symbol: "#", shape: hole, colour: blue}
turns: 12*
moves:
  - place: {supply: 3, before_moving: true}
  - slide: {leaves: eaten}
limits: once
end: {when: stuck, whole_turn: true, mover: loses}
options: {side: {low: 3, published: true}}
notation: ["{cell}", "{from}[-]{to}", "{from_column}{to}"]
examples: h8, hb8 or c4b5

rules:
  - The first turn has one move, and every later turn two, by different penguins.
  - A player's first three moves each place a penguin on an empty cell.
  - After that a move slides a penguin along a line, neither over nor onto a penguin or an eaten
    cell. The cell that it leaves is eaten.
  - A player who cannot complete a turn loses.
notation_notes:
  - "`j5` places, or gives where a penguin lands. `lk10` adds the column that it came from, and
    `o4m6` the whole cell."
  - "Standard: `@j5` and `j5-l3`."
rulings:
  - decision: A penguin that has just been placed may not slide in the same turn.
    evidence: The rules ask for different penguins in a turn's two moves. The match slides another.
