# Model-labelled.
format: 1
matches:
- match: 1-11-reversi-1
  fingerprint: "b087616cd14cecb0"
  errata:
  - kind: illegal-move
    turn: 2
    token: "e4"
    replacement: "e5"
    confidence: open
    reason: e4 is listed twice, and the four opening stones must fill the centre.
    rivals: ["turn 1: e4 -> e5"]
  - kind: illegal-move
    turn: 11
    token: "c1"
    confidence: likely
    reason: This stone turns nothing over. Played so, the match reaches its whole diagram and its
      count.
  - kind: illegal-move
    turn: 12
    token: "e2"
    confidence: likely
    reason: This stone turns nothing over. Played so, the match reaches its whole diagram and its
      count.
  - kind: illegal-move
    turn: 13
    token: "c2"
    confidence: likely
    reason: This stone turns nothing over. Played so, the match reaches its whole diagram and its
      count.
