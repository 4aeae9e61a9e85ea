# Model-labelled.
format: 1
matches:
- match: neuy-1
  fingerprint: "5c3118bffca84d53"
  errata:
  - kind: illegal-move
    turn: 2
    token: "e4"
    replacement: "e3"
    confidence: forced
    reason: e4 is no cell, and the diagram has the stone on e3.
