# Model-labelled.
format: 1
matches:
- match: cascade-1
  fingerprint: "6d62ef8d82a9dee2"
  errata:
  - kind: capture-mark
    turn: 13
    token: "x g2 =x"
    confidence: likely
    reason: The players filled f3, though it is on the rim and has only g2 above it. Their list and
      their diagram agree, and no other rim cell is ever filled.
  - kind: capture-mark
    turn: 14
    token: "o j3 o="
    confidence: likely
    reason: This follows from the stone that the players put on f3 in turn 13.
  - kind: capture-mark
    turn: 15
    token: "x e4 x"
    confidence: likely
    reason: This follows from the stone that the players put on f3 in turn 13.
  - kind: diagram
    token: "f3"
    confidence: likely
    reason: This follows from the stone that the players put on f3 in turn 13.
  - kind: diagram
    token: "f5"
    confidence: likely
    reason: This follows from the stone that the players put on f3 in turn 13.
  - kind: diagram
    token: "g4"
    confidence: likely
    reason: This follows from the stone that the players put on f3 in turn 13.
  - kind: diagram
    token: "h5"
    confidence: likely
    reason: This follows from the stone that the players put on f3 in turn 13.
