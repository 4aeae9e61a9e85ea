# Model-labelled.
format: 1
matches:
- match: restricted-connect5-1
  fingerprint: "9c77394092f1911a"
  errata:
  - kind: illegal-move
    turn: 4
    token: "h6"
    replacement: "h4"
    confidence: forced
    reason: h6 is taken, and the diagram has a stone on h4 that no move explains.
  - kind: illegal-move
    turn: 12
    token: "i11"
    confidence: open
    reason: >-
      The diagram has both i4 and i11, so they were really played. They are seven apart, and the
      players may have limited the ban to stones that could share a five.
