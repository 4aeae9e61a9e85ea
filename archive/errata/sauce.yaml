# Model-labelled.
format: 1
matches:
- match: sauce-1
  fingerprint: "b5f4c43b77340d10"
  errata:
  - kind: illegal-move
    turn: 10
    token: "d2"
    replacement: "d4"
    confidence: open
    reason: d2 is placed twice, and the diagram has a stone on d4 that no move explains.
    rivals: ["turn 8: d2 -> d4"]
  - kind: illegal-move
    turn: 12
    token: "l6"
    replacement: "l8"
    confidence: forced
    reason: l6 is taken, and the diagram has a stone on l8 that no move explains.
