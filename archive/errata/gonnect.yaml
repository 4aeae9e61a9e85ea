# Model-labelled.
format: 1
matches:
- match: gonnect-2
  fingerprint: "490defbbd47a078d"
  errata:
  - kind: illegal-move
    turn: 5
    token: "g3"
    replacement: "g2"
    confidence: forced
    reason: White has just played g3, and the picture has a black stone on g2 that no move explains.
