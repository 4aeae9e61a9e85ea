name: Torax
designer: Bill Taylor and João Pedro Neto
source: Quax, World of Abstract Games
played_on: torus of 9 by 9
confirmed: true

board: square
size: 9
torus: true
auction: {side: second, most: 999}
moves: [place, link]
end:
  - {when: wrap, by: first}
  - {when: wrap, by: second, ways_round: [], reason: Black can no longer make a loop}
  - {when: stuck, reason: the board is full}
options: {size: {high: 19}}  # packed cells cannot name a higher row
habits: packed bids
turns_per_row: 2
sides: {first: black, second: [white, blocker]}

rules:
  - In the opening auction, a turn either adds one or more white stones, or adopts the role of
    Blocker, who plays White.
  - Black then moves first. A turn places a stone, or links two of the mover's stones that are
    diagonal neighbours. Links never cross.
  - Black wins with a chain that goes round the board in any direction. Blocker wins when no such
    chain can be made any more.
notation_notes:
  - In the auction `c3g7` adds two stones, `h7g89` adds h7, g8 and g9, and `adopt` ends it.
    Afterwards `e5` places a stone and `e3f2` links two.
  - "Standard: `@c3 @g7`, `adopt`, `e3-f2`."
rulings:
  - decision: The board is a torus, and Black's loop must wind round it.
    evidence: The rules ask for a global loop and the catalogue names the torus. Both diagrams are 9
      by 9, and the first match links i6 to a7.
  - decision: Black's loop is impossible once a white group goes round in two directions.
    evidence: That is exactly when Black would have none even with every empty cell and every link
      that White has not crossed.
