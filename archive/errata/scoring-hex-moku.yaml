# Model-labelled.
format: 1
matches:
- match: scoring-hex-moku-1
  fingerprint: "092a066dd4df84c7"
  errata:
  - kind: capture-mark
    turn: 31
    token: "k12+"
    replacement: "k12"
    confidence: likely
    reason: >-
      k12 makes no four. It threatens five at m12, so the plus seems to mean check, a word that
      the next row uses.
  - kind: capture-mark
    turn: 32
    token: "m12+"
    replacement: "m12"
    confidence: likely
    reason: >-
      m12 makes no four. The note beside it counts seven after n11, which holds only if m12 scored
      nothing, so the plus seems to mean check.
