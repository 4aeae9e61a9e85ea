# Model-labelled.
format: 1
matches:
- match: chicken-gomoku-1
  fingerprint: "1a2a259fc7faa91d"
  errata:
  - kind: illegal-move
    turn: 2
    token: "f3"
    replacement: "f2"
    confidence: forced
    reason: >-
      White later plays f3 as a forced block, and the diagram has a black stone on f2 that no move
      explains.
