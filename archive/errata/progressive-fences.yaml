# Model-labelled.
format: 1
matches:
- match: progressive-fences-1
  fingerprint: "426db17762c778d7"
  errata:
  - kind: syntax
    turn: 19
    token: "E2E"
    replacement: "ESE"
    confidence: likely
    reason: The turn has three points left for it. Walls bar EEE and ENE, EWE would waste two points,
      and a 2 looks like an S.
