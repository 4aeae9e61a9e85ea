# Model-labelled.
format: 1
matches:
- match: loopy-2
  fingerprint: "5b15f5938350804d"
  errata:
  - kind: illegal-move
    turn: 1
    token: "x11"
    replacement: "w11"
    confidence: forced
    reason: x11 is no cell, and the diagram has a stone on w11 that no move explains.
  - kind: diagram
    turn: 2
    token: "s9"
    replacement: "s11"
    confidence: likely
    reason: The diagram leaves s9 empty and has a stone on s11 that no move explains.
    rivals:
    - "the diagram is wrong"
  - kind: illegal-move
    turn: 2
    token: "t11"
    replacement: "t12"
    confidence: forced
    reason: t11 is no cell, and the diagram has a stone on t12 that no move explains.
  - kind: illegal-move
    turn: 2
    token: "v11"
    replacement: "v12"
    confidence: forced
    reason: v11 is no cell, and the diagram has a stone on v12 that no move explains.
- match: loopy-3
  fingerprint: "35be9850d4d46c66"
  errata:
  - kind: illegal-move
    turn: 2
    token: "z11"
    replacement: "y11"
    confidence: forced
    reason: z11 is no cell, and the diagram has a stone on y11 that no move explains.
  - kind: diagram
    turn: 3
    token: "A9"
    replacement: "y9"
    confidence: likely
    reason: The diagram leaves A9 empty and has a stone on y9 that no move explains.
    rivals:
    - "the diagram is wrong"
  - kind: illegal-move
    turn: 4
    token: "p9"
    replacement: "p10"
    confidence: forced
    reason: p9 is no cell, and the diagram has a stone on p10 that no move explains.
