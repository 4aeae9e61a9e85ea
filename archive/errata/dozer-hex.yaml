# Model-labelled.
format: 1
matches:
- match: dozer-hex-1
  fingerprint: "991240ec0021bfa6"
  errata:
  - kind: illegal-move
    turn: 18
    token: "m8"
    replacement: "l8"
    confidence: forced
    reason: m8 is no cell, and the diagram has a stone on l8 that no move explains.
  - kind: syntax
    turn: 25
    token: "p4v4"
    replacement: "n4t4 / u5r2 / p4v4"
    confidence: likely
    reason: Row 13 is not printed. Of all legal pairs of moves, only these two pushes make the rest
      legal and lead to the diagram, if the row held no more than that.
