name: Direct-Move Y
designer: Craig Duncan and Bill Taylor
year: 2020
source: Y, World of Abstract Games
played_on: triangle of side 7, made of six small triangles that share their corners
confirmed: true

board: rows
rows: [1, 2, 3, 4, 5, 6, 7]
swap: true
limits: directed
end: {when: connect, edges: y}

rules:
  - A turn places one stone. After the opening stone, the second player may swap sides.
  - The place of the last stone within its small triangle names the small triangle, in the same
    place within the board, where the next must go.
  - A stone in several small triangles names one for each, and the mover chooses. If all of those
    are full, any empty cell will do.
  - One chain that touches all three edges wins.
notation_notes:
  - "`e7` places a stone."
  - "Standard: `@e7`, `swap`."
rulings:
  - decision: The small triangles have side 3, with apexes on g1, e3, i3, c5, g5 and k5.
    evidence: Read from the page's picture. All nine replies of its sample opening obey them.
