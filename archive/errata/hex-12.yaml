# Model-labelled.
format: 1
matches:
- match: hex-12-1
  fingerprint: "53432124c2c261e6"
  errata:
  - kind: illegal-move
    turn: 3
    token: "w12"
    replacement: "w13"
    confidence: forced
    reason: w12 is no cell, and the diagram has a stone on w13 that no move explains.
  - kind: illegal-move
    turn: 34
    token: "R6"
    replacement: "R8"
    confidence: forced
    reason: R6 is no cell, and the diagram marks R8 as a stone of the last turn.
