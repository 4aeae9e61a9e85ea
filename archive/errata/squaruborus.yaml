# Model-labelled.
format: 1
matches:
- match: squaruborus-1
  fingerprint: "2957c562981cdf60"
  errata:
  - kind: diagram
    turn: 7
    token: "w.n"
    replacement: "sw.w"
    confidence: likely
    reason: As printed, the worm soon leaves the board. With these two steps the other 11 turns give
      the whole diagram, and the winning row.
