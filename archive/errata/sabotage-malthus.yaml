# Model-labelled.
format: 1
matches:
- match: sabotage-malthus-2
  fingerprint: "ae2458b90f46bcea"
  errata:
  - kind: illegal-move
    turn: 4
    token: "g12"
    replacement: "f12"
    confidence: forced
    reason: g12 is no cell, and the diagram has a stone on f12 that no move explains.
  - kind: illegal-move
    turn: 4
    token: "h13"
    replacement: "g13"
    confidence: forced
    reason: h13 is no cell, and the diagram has a stone on g13 that no move explains.
  - kind: illegal-move
    turn: 6
    token: "c9"
    replacement: "C9"
    confidence: forced
    reason: The diagram has an enemy stone on c9, and turn 13 has the right size only with it.
