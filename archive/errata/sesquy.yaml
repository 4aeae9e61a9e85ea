# Model-labelled.
format: 1
matches:
- match: sesquy-1
  fingerprint: "b80e71650be64a7c"
  errata:
  - kind: illegal-move
    turn: 3
    token: "g8i9"
    replacement: "g8i8"
    confidence: forced
    reason: i9 is no cell, and the same player later steps from i8.
