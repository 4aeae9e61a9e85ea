# Model-labelled.
format: 1
matches:
- match: sesqui-go-1
  fingerprint: "0e74ed90794a5067"
  errata:
  - kind: illegal-move
    turn: 16
    token: "e7e6"
    replacement: "e7f6"
    confidence: forced
    reason: e6 is taken, and the same player later steps from f6, which nothing else reaches.
  - kind: diagram
    turn: 21
    token: "g7"
    replacement: "g3"
    confidence: forced
    reason: The diagram leaves g7 empty, and the same player next steps from g3.
