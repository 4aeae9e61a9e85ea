name: Hex
designer: Piet Hein
year: 1942
source: Hex, World of Abstract Games
played_on: rhombus of 11 by 11 hexagons

board: rhombus
size: 11
swap: true
restriction: none
end: [connect, full]
examples: z10, C13 or =18
sgf: 11

rules:
  - A turn places one stone on an empty cell.
  - After the opening stone, the second player may swap sides instead of placing.
  - Each player owns two opposite edges, and wins by joining them with one chain.
notation_notes:
  - "`p6` places a stone. In the archive a letter is half a cell wide, so row 2 starts at b2. With
    `columns=slanted`, cells run from a1 to k11 as in the Hex literature."
  - "Standard: `@p6`, `swap`."
rulings:
  - decision: A corner belongs to both of its edges.
    evidence: The common rule of Hex.
  - decision: The first player joins north to south, unless only the other way fits the record.
    evidence: The rules give a direction only as an example.
  - decision: A swap exchanges the players' colours and leaves the stone where it is.
    evidence: The rules speak of swapping colours.
