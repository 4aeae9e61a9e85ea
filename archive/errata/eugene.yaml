# Model-labelled.
format: 1
matches:
- match: eugene-1
  fingerprint: "6411692f1815d373"
  errata:
  - kind: illegal-move
    turn: 5
    token: "b1"
    confidence: likely
    reason: b1 is a knight's move from d2, which the same turn slides away. The stone moves on in
      turn 6, so it was placed.
  - kind: illegal-move
    turn: 18
    token: "d3e2"
    confidence: likely
    reason: This stone slid from d4 two turns before. The diagram shows it on e2, with d3 marked as
      just left.
  - kind: diagram
    token: "e2"
    should_read: "B"
    confidence: likely
    reason: The stone on e2 has slid twice, but is drawn as one that never has.
