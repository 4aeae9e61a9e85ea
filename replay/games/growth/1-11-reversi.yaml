name: 1-11 Reversi
designer: Bill Taylor
source: Reversi, World of Abstract Games
played_on: 8 by 8 squares
confirmed: true

board: square
size: 8
turn: place foe place
order: each if possible
moves:
  - place
  - place: {name: foe, piece: enemy}
effects:
  - custody: {flips: true}
limits:
  - zone: {within: centre, stones: 0-3}
  - must capture: {stones: 4-}
end: {when: stuck, most: stones}
habits: [one list, running scores]

rules:
  - A turn places one of the mover's stones, one of the opponent's, and another of the mover's, so
    that the colours alternate as in Reversi.
  - The first four stones fill the centre. After them, each must trap a line of the other colour
    against its own, and turns over all that it traps.
  - A stone that cannot be placed is left out. When none can, more stones win.
notation_notes:
  - The table has a column for each colour, and a turn is three entries. `--` is a stone left out.
  - "Standard: `@d4 enemy@e4 @d5`."
rulings:
  - decision: The board starts empty, and the first four stones go in the centre in any order.
    evidence: The match opens so, as the game of 1880 did.
  - decision: Equal numbers draw.
    evidence: Our choice; the rules are silent.
