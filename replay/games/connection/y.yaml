name: Y
designer: Charles Titus and Craige Schensted
year: 1953
source: Y, World of Abstract Games
played_on: triangle of side 10

board: triangle
size: 10
swap: true
restriction: none
end: [{when: connect, edges: y}, full]
options: {side: {published: true}}

rules:
  - A turn places one stone on an empty cell.
  - After the opening stone, the second player may swap sides instead of placing.
  - One chain that touches all three edges wins. A corner belongs to both of its edges.
notation_notes:
  - "`j5` places a stone. A letter is half a cell wide, and rows count from the top."
  - "Standard: `@j5`, `swap`."
