# Model-labelled.
format: 1
matches:
- match: hexma-1
  fingerprint: "816a5c3f23602c9c"
  errata:
  - kind: diagram
    turn: 0
    token: "n1"
    confidence: likely
    reason: The page's picture is of a narrower board with 12 stones a side. The match has 15, and
      moves some from cells that the picture lacks.
  - kind: illegal-move
    turn: 19
    token: "i6 - d2"
    replacement: "i6 - e2"
    confidence: forced
    reason: d2 is no cell, and the same stone moves on from e2 in turn 33.
