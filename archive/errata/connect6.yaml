# Model-labelled.
format: 1
matches:
- match: connect6-2
  fingerprint: "f291e9e340a07a6d"
  errata:
  - kind: illegal-move
    turn: 13
    token: "1,2"
    replacement: "1,1"
    confidence: forced
    reason: 1,2 is taken, and the diagram has a black stone on 1,1 that no move explains.
