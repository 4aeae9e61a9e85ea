name: Sierpinski Election
designer: Bill Taylor
year: 2005
source: Election games, sagme.blogspot.com, November 2005
played_on: Sierpinski triangle of 27 cells
confirmed: true

board: sierpinski
size: 3
turns: (121)*
end: [{when: election, of: triangles}, full]
examples: 111 or 232

rules:
  - Turns place one stone, then two, then one, and so on round again.
  - Two cells win their small triangle, two small triangles their large one, and two large ones the
    game.
notation_notes:
  - "`213` has a digit for the large triangle, the small one and the cell: 1 is the top, 2 the left
    and 3 the right."
  - "Standard: `@t213`."
rulings:
  - decision: A player has won as soon as two large triangles are certain, but play may go on until
      the board is full.
    evidence: The rules do not say when the count is made, and a majority cannot be lost again.
