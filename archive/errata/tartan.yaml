# Model-labelled.
format: 1
matches:
- match: tartan-1
  fingerprint: "b3f2695bbde8e3ca"
  errata:
  - kind: capture-mark
    turn: 8
    token: "m4-k4 BJBJN:"
    confidence: likely
    reason: By our reading i4 touches exactly three colours and becomes J, so the marks should be
      BJBJNJ. The players' marks, diagram and totals all treat it as unfillable.
    rivals:
    - "we have the rule wrong"
  - kind: diagram
    token: "a4"
    should_read: "t"
    confidence: likely
    reason: The cell is half of a domino, so it should be in lower case.
  - kind: diagram
    token: "c4"
    should_read: "b"
    confidence: likely
    reason: The cell is half of a domino, so it should be in lower case.
  - kind: diagram
    token: "g6"
    should_read: "T"
    confidence: likely
    reason: The rules coloured this cell, so it should be a capital.
  - kind: diagram
    token: "i6"
    should_read: "J"
    confidence: likely
    reason: The rules coloured this cell, so it should be a capital.
  - kind: diagram
    token: "i4"
    should_read: "J"
    confidence: likely
    reason: The colouring that the players missed on turn 8.
  - kind: score
    token: "4-3"
    should_read: "3-3"
    confidence: likely
    reason: The total once i4 is coloured J.
  - kind: score
    token: "15-15"
    should_read: "15-16"
    confidence: likely
    reason: The total once i4 is coloured J.
  - kind: score
    token: "12-2"
    should_read: "13-2"
    confidence: likely
    reason: The total once i4 is coloured J.
  - kind: result
    token: "Bill wins"
    confidence: likely
    reason: With i4 coloured each player wins one contest and the third is tied. The rules give no
      tie-break, so the match is a draw.
