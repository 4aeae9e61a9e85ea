# Model-labelled.
format: 1
matches:
- match: three-connection-1
  fingerprint: "f82bef3bbd02cc3f"
  errata:
  - kind: illegal-move
    turn: 9
    token: "Gi4"
    replacement: "Ge4"
    confidence: forced
    reason: Gale has no column i, and the diagram has a bridge on e4 that no move explains.
