# Model-labelled.
format: 1
matches:
- match: nex-1
  fingerprint: "63b54b4a4be912a6"
  errata:
  - kind: illegal-move
    turn: 1
    token: "b11"
    replacement: "a11"
    confidence: forced
    reason: The same player gives a11 up in turn 7, and b11 is placed in turn 28.
