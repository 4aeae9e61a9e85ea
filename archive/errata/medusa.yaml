# Model-labelled.
format: 1
matches:
- match: medusa-1
  fingerprint: "b478ac81d0d11726"
  errata:
  - kind: illegal-move
    turn: 4
    token: "bd5"
    replacement: "bd6"
    confidence: forced
    reason: No head is in line with d5. From b8 to d6, all four diagrams agree.
