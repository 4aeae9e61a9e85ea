name: 12* Hex
titles: [Hex 12*]
designer: Bill Taylor and João Pedro Neto, after Piet Hein
year: 2016
source: Hex, World of Abstract Games
played_on: rhombus of 19 by 19 hexagons
confirmed: true

board: rhombus
size: 19
turns: 12*
restriction: group
end: [connect, full]
options: {size: {published: true}}
examples: z10, C13 or =18
sgf: 11

rules:
  - The opening turn places one stone on an empty cell, and every later turn two.
  - The two stones of a turn must end up in different groups.
  - Each player owns two opposite edges, and wins by joining them with one chain.
notation_notes:
  - "`z10` places a stone. A letter is half a cell wide; the columns run a to z, A to Z, and then
    `-`, `=` and `_`."
  - "Standard: `@z10`. The last three columns are aa, ab and ac."
rulings:
  - decision: Groups are judged once both stones are down, and an edge does not join them.
    evidence: The published match keeps to this; it does not test the edge.
  - decision: The first player joins north to south, unless only the other way fits the record.
    evidence: The published diagram labels its edges so.
