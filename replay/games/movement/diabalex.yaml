name: Diabalex
designer: Bill Taylor and João Pedro Neto, after Philippe Lefrançois's Diaballik
year: 2004
source: Diaballik, World of Abstract Games
played_on: hexagon of side 4
confirmed: true

board: hexagon
size: 4
pieces: {king: {side: both, shape: king}}
setup: {first: south, second: north}
turns: 12*
passing: when stuck
moves: [soldier: {chain: true, piece: stone}, exchange]
end:
  - {when: reach, piece: king, reason: the King is on the far row}
  - {when: passes, reason: neither player can move}
options: {side: {low: 4, high: 10, published: true}}
published: {start: true, turns: false}
turns_per_row: 2

rules:
  - Each side has a soldier on each cell of its home row, and a King before their middle.
  - A turn is one or two soldier moves (one on the opening turn) and at most one exchange, in any
    order.
  - A soldier steps to an empty neighbour, or makes a chain of hops, each over one adjacent piece of
    either side to the empty cell behind it (inferred).
  - In an exchange the King changes places with a friendly soldier on a straight line with no enemy
    between them. The King moves in no other way.
  - A King on the far row wins. Nothing is ever captured.
notation_notes:
  - "`h7-f5` moves, `f1-h3-i4` is two moves, and `^` after a cell exchanges the King with the
    soldier there: `f7-h5^`, `f5^`."
  - "Standard: `h7-f5`, and `g6^h5` with the King first. The set-up keys `P1` and `P2` list each
    side's King and then its soldiers."
unchecked:
  - "the moves against a published rule: Diabalex has none of its own, and its hops, which Diaballik
    does not allow, are inferred from two matches"
rulings:
  - decision: "Inferred: soldiers hop in chains, as in Halma, and the opening turn has one move."
    evidence: No rules were published. Every long move of both matches is such a chain, among them
      j7-j3 and j1-j5, which follow no straight line.
  - decision: "Inferred: the King exchanges along all three lines."
    evidence: The matches use the row and both diagonals; Diaballik bars only columns, which are not
      lines here.
  - decision: Diaballik's rule against walls does not apply. A player with no move passes.
    evidence: Five pieces cannot wall off a board on which soldiers hop. This is our choice.
