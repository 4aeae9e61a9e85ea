# Model-labelled.
format: 1
matches:
- match: abanondas-1
  fingerprint: "f10e240c75f2f7d9"
  errata:
  - kind: illegal-move
    turn: 2
    token: "l14.k15 - l12"
    replacement: "l14.l15 - l12"
    confidence: likely
    reason: That diagonal phalanx cannot reach l12, and the side's next move starts from l12 and
      l13. The replay stops before any position that could confirm it.
