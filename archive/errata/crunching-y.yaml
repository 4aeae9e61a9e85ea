# Model-labelled.
format: 1
matches:
- match: crunching-y-1
  fingerprint: "d165bac4b7345a1e"
  errata:
  - kind: illegal-move
    turn: 1
    token: "p7"
    replacement: "p6"
    confidence: forced
    reason: p7 is no cell, and turn 23 moves a line from p6, which no other move fills.
  - kind: illegal-move
    turn: 1
    token: "p9"
    replacement: "p8"
    confidence: forced
    reason: p9 is no cell, and the line that moves in turn 13 needs a stone on p8.
  - kind: illegal-move
    turn: 3
    token: "q9"
    confidence: open
    reason: >-
      q9 is in line with n6, but later moves use both stones. Either the players overlooked it, or
      they barred only three stones in one line.
  - kind: illegal-move
    turn: 20
    token: "u8:s5"
    replacement: "u7:s5"
    confidence: forced
    reason: u8 is no cell. The line from u7 reaches s5, and the diagram needs u7 vacated.
  - kind: illegal-move
    turn: 24
    token: "o3:r6"
    confidence: open
    reason: >-
      Three stones capture from a line of four. It was played all the same, since o3 is filled
      again later. The legal t4:r6 would leave no line for x4:n4 in turn 26.
  - kind: illegal-move
    turn: 27
    token: "p6:n9"
    replacement: "p6:n4"
    confidence: forced
    reason: n9 is no cell. The line from p6 can capture on n4, which the diagram gives to the mover.
