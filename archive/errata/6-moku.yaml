# Model-labelled.
format: 1
matches:
- match: 6-moku-1
  fingerprint: "fe12e54eb0bda9d6"
  errata:
  - kind: diagram
    turn: 6
    token: "l11"
    replacement: "l25"
    confidence: likely
    reason: l11 is nine rows from every other stone, and the diagram has a stone on l25 that no move
      explains.
