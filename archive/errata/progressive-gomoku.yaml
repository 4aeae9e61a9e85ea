# Model-labelled.
format: 1
matches:
- match: progressive-gomoku-1
  fingerprint: "68be0bcfe3f78038"
  errata:
  - kind: illegal-move
    turn: 7
    token: "k52"
    confidence: likely
    reason: o48 and k52 are four apart on a diagonal. The diagram has both stones, so the turn was
      played as printed, and the restriction was overlooked.
