# Model-labelled.
format: 1
matches:
- match: progressive-y-1
  fingerprint: "db93fec5dee1a6b4"
  errata:
  - kind: illegal-move
    turn: 14
    token: "e6"
    replacement: "e7"
    confidence: forced
    reason: e6 is no cell, and the diagram has a stone on e7 that no move explains.
