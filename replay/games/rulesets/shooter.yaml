name: Shooter
source: An untitled rule text, with no author or match; the name is ours
played_on: 7×7 squares

columns: 7
rows: 7
diagonals: true
numbering: up
options:
  movers: {default: 4, low: 2, high: 7, help: the number of Movers}
  target: {default: 3, low: 1, high: 6, help: "captures that win, fewer than the Movers"}
  tokens: {default: 20, high: 99, help: the misses that the Shooter can afford}

rules:
  - P1's four Movers start with no two on a rank, file or diagonal. P2, the Shooter, has 20 tokens.
  - "Each round the Shooter names a Mover: not the same one twice running, unless no other can move.
    P1 moves it like a queen, through empty squares."
  - The Shooter fires from its new square in any of the eight directions, and captures the first
    Mover in line. At a spent shot, the shot may bend once, onto a diagonal.
  - A shot that captures nothing costs a token, which stays on an empty square in line as a spent
    shot, and blocks.
  - The Shooter wins with three captures. The Movers win if the Shooter must miss with no token, or
    if no Mover can move.
notation_notes:
  - "A round is three entries: `*c3` names, `c3-c5` moves, and then `c5:e7` captures, `c5>d5:f7`
    captures by way of d5, or `@e5` misses. The set-up `movers=a1,c2,e3,g4` lists the Movers."
rulings:
  - decision: Only a Mover that can move may be named, and the ban follows it when it moves.
    evidence: The text says that the named Mover must move.
  - decision: The Shooter may miss on purpose. A miss never bends or passes anything.
    evidence: "The text makes firing compulsory, but not capturing. The clear line is our choice:
      the text asks only for an empty square in line."
  - decision: A shot may bend onto any diagonal, even straight on. A second spent shot stops it, and
      so does the Mover that it was fired from, which is unharmed.
    evidence: "Our choice: the rule text does not say."
  - decision: The Movers win as soon as a move leaves a Shooter without tokens no capture; no shot
      is written. Reaching the target comes before being boxed in.
    evidence: The text lets captures cost nothing, so the last token does not end the game.
