# Model-labelled.
format: 1
matches:
- match: sesqui-5-moku-1
  fingerprint: "83d0df86b285c209"
  errata:
  - kind: illegal-move
    turn: 9
    token: "g2"
    replacement: "g3"
    confidence: forced
    reason: The opponent later plays g2, and the diagram has a stone on g3 that no move explains.
