# Model-labelled.
format: 1
matches:
- match: ringworm-1
  fingerprint: "964df4bb3c2e0357"
  errata:
  - kind: illegal-move
    turn: 4
    token: "w9"
    replacement: "u11"
    confidence: open
    reason: The mover drops on w9 again on turn 32, and nothing has removed it. The ring of turn 20
      needs a stone on u11 that no move places.
    rivals:
    - "w9 is right, and turns 20 and 32 are both illegal"
  - kind: illegal-move
    turn: 11
    token: "s7->n3"
    replacement: "s7->n2"
    confidence: forced
    reason: n3 is no cell. The line from s7 that way ends on n2, and later rings use its stones.
  - kind: illegal-move
    turn: 19
    token: "tv3sw4"
    replacement: "tv2sw3"
    confidence: forced
    reason: None of the four is a cell. One row up they complete the ring that is burst from v4.
  - kind: illegal-move
    turn: 20
    token: "q11r10s9v10"
    replacement: "s11r10s9v10"
    confidence: open
    reason: These drops make no ring to burst. The one ring through r10, s9 and v10 also needs s11
      and u11. With s11 here and u11 on turn 4, every move is legal and the replay reaches the
      diagram.
    rivals:
    - "u11 was dropped here too, as a fifth stone, and turn 32 drops on the mover's own w9"
  - kind: illegal-move
    turn: 24
    token: "s5>c5"
    replacement: "s5>C5"
    confidence: forced
    reason: c5 is no cell. C5 is five steps from s5, and the diagram has the mover's stone there.
  - kind: illegal-move
    turn: 25
    token: "w8->s3"
    replacement: "x8->s3"
    confidence: forced
    reason: w8 is no cell, and x8 is the only stone of the ring that is five steps from s3.
  - kind: illegal-move
    turn: 27
    token: "p13->u7"
    replacement: "p12->u7"
    confidence: forced
    reason: p13 is no cell, and p12 is the only stone of the ring that is five steps from u7.
  - kind: illegal-move
    turn: 32
    token: "y7y8w9A9"
    replacement: "y7z8w9A9"
    confidence: forced
    reason: y8 is no cell, and the ring that is burst from w9 lacks z8.
