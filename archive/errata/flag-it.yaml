# Model-labelled.
format: 1
matches:
- match: flag-it-1
  fingerprint: "2a2f478146c7d5bd"
  errata:
  - kind: illegal-move
    turn: 25
    token: "e4:g4*"
    replacement: "e6:g4*"
    confidence: likely
    reason: e4 is empty. The stone that came to e6 a turn before can make this capture, and all that
      follows is then legal, but no position is printed to confirm it.
