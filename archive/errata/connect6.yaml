# Model-labelled.
format: 1
matches:
- match: connect6-2
  fingerprint: "f291e9e340a07a6d"
  errata:
  - kind: illegal-move
    turn: 3
    token: "1,2"
    replacement: "1,1"
    confidence: likely
    reason: >-
      Black plays 1,2 twice, and the diagram has a stone on 1,1 that no move explains. It is the
      first that was 1,1: White's reply blocks both diagonals through that cell, and the diagram
      marks 1,2 as a recent stone.
    rivals:
    - "turn 13: 1,2 -> 1,1"
