# Model-labelled.
format: 1
matches:
- match: quintun-1
  fingerprint: "f2561850fc363c9d"
  errata:
  - kind: diagram
    turn: 29
    token: "Akm1"
    confidence: open
    reason: >-
      The text diagram agrees with the move, but the picture has these neutrals on g1 and k1. Both
      are legal, and no later move tells them apart.
