name: Lumberjack
source: An untitled rule text, with no author or match; the name is ours
played_on: 8×8 squares

size: 8
diagonals: true
numbering: up
pieces:
  first: {colour: green, shape: tree}
  second: {colour: orange, shape: tree}
  log: {symbol: "#", colour: brown, shape: log}
  lumberjack: {symbol: L, colour: red, shape: pawn}
moves: plant or fell
end: {when: stuck, most: largest groups, called: groves, mover: loses}

rules:
  - The opening turn plants one tree. Each later turn plants or fells.
  - Planting puts two trees on empty spaces that touch.
  - Felling plants one tree, moves the lumberjack to an empty space beside it, and turns an enemy
    tree beside him into a log, which keeps its space but scores nothing.
  - The game ends when the player to move can do neither. The largest grove wins, then the next
    largest, and so on. If all are equal, the last mover wins.
notation_notes:
  - "`@c3` opens, `@c3,d4` plants, and `@c3/d4:e5` fells: new tree, lumberjack, victim."
rulings:
  - decision: The board is 8×8 and starts empty. Trees never run out.
    evidence: "Our choice: the rule text does not say."
  - decision: Spaces touch diagonally too, for every purpose.
    evidence: The text says so for groves, and gives no other meaning of adjacent.
  - decision: There is one lumberjack. He starts off the board, travels any distance, must change
      space, and fills his space until he leaves it.
    evidence: The text moves the lumberjack to an empty space, after the tree is placed.
