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
    confidence: open
    reason: The turn has three points left for it, and walls bar EEE and ENE. EWE would waste two
      points, but it is legal, and 2 is next to W on a keyboard.
    rivals:
    - "turn 19: E2E -> EWE"
