name: Chicken Gomoku
designer: Bill Taylor and João Pedro Neto
year: 2001
source: The Moku Family, World of Abstract Games
played_on: 9 by 9
confirmed: true

board: square
size: 9
diagonals: true
auction: {side: first}
restriction: none
end:
  - {when: row, length: 5, overlines: void, by: first}
  - {when: full, winner: second, reason: the board is full and Black has no five}
options: {size: {low: 5, published: true}}
habits: auction row
sides: {first: black, second: white}

rules:
  - The players take turns placing a black stone, until one uses a turn to take Black.
  - Each turn then places one stone of the mover's colour, White's first.
  - Black wins with exactly five in a row. White wins by preventing that.
notation_notes:
  - "`J starts: e5, f3, h9, B takes` tells the auction. After it White has the left column, and `f`
    calls a move forced."
  - "Standard: `@e5`, and `adopt` for taking Black."
rulings:
  - decision: White wins when the board is full; a white row counts for nothing.
    evidence: The rules give White no goal but prevention. Both matches end by resignation.
  - decision: A five made in the auction wins for whoever then takes Black.
    evidence: Our choice.
  - decision: A row of six or more does not win.
    evidence: The rules defer to Gomoku, and the site's Gomoku says so.
