# Model-labelled.
format: 1
matches:
- match: diabalex-2
  fingerprint: "3542bdb13c014c6f"
  errata:
  - kind: illegal-move
    turn: 2
    token: "f1-h3-h4^"
    replacement: "f1-h3-i4^"
    confidence: forced
    reason: h4 is no cell, and turn 6 moves a soldier from i4.
