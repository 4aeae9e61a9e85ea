# Model-labelled.
format: 1
matches:
- match: fishless-penguins-1
  fingerprint: "5d0f22ef5009a2a6"
  errata:
  - kind: illegal-move
    turn: 19
    token: "c8"
    confidence: open
    reason: None of the mover's penguins is in line with c8. Our copy breaks off in the next turn,
      so nothing shows what was meant.
