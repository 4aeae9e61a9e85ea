# Model-labelled.
format: 1
matches:
- match: drop-abalone-1
  fingerprint: "72d8274e103f9580"
  errata:
  - kind: illegal-move
    turn: 21
    token: "c3"
    replacement: "c5"
    confidence: open
    reason: c3 is placed twice, and the diagram has a stone on c5 that no move explains.
    rivals: ["turn 9: c3 -> c5"]
  - kind: illegal-move
    turn: 31
    token: "c6f6-g6"
    confidence: open
    reason: This repeats turn 25, after which c6 is empty. What was played instead is not known.
  - kind: illegal-move
    turn: 37
    token: "f5g7-i8:i8"
    replacement: "f5g6-i8:i8"
    confidence: open
    reason: f5 and g7 are in no line. The line from f5 through g6 does push a stone off i8.
