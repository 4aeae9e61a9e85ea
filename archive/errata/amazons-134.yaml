# Model-labelled.
format: 1
matches:
- match: amazons-134-1
  fingerprint: "1ad496748dd0b826"
  errata:
  - kind: illegal-move
    turn: 10
    token: "i5-o10/i5"
    confidence: likely
    reason: No line joins i5 to o10, but the diagram has the amazon there and the arrow on i5.
  - kind: illegal-move
    turn: 12
    token: "c7-d8/c8"
    replacement: "c7-d7/c8"
    confidence: likely
    reason: The amazon moves on from d7 in turn 14, and another goes to d8 in turn 16.
  - kind: illegal-move
    turn: 15
    token: "a3-b4/a3"
    replacement: "a3-a4/d7"
    confidence: open
    reason: Turn 16 passes over b4, and the amazon moves on from a4 in turn 17. The diagram has no
      arrow on a3, and one on d7 that no move explains.
  - kind: illegal-move
    turn: 19
    token: "g12-h13/k11"
    replacement: "g12-h13/j11"
    confidence: likely
    reason: k11 is taken and in no line with h13, and the diagram has an arrow on j11.
