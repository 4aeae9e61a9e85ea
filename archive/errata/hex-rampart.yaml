# Model-labelled.
format: 1
matches:
- match: hex-rampart-1
  fingerprint: "7d5b6c01030faab8"
  errata:
  - kind: note
    turn: 0
    token: "f3"
    confidence: likely
    reason: 'Really played: the diagram keeps f3. The players may have meant the spacing rule for
      friendly stones only.'
  - kind: note
    turn: 0
    token: "i2"
    confidence: likely
    reason: 'Really played: the diagram keeps i2. The players may have meant the spacing rule for
      friendly stones only.'
  - kind: diagram
    token: "h11"
    confidence: open
    reason: The diagram gives Bill a stone on h11 that no move places, and no printed move is absent
      from the diagram.
  - kind: diagram
    token: "i4"
    confidence: open
    reason: The diagram gives Bill a stone on i4 that no move places, and no printed move is absent
      from the diagram. João's i4 of turn 24 is removed on turn 29, so the two stones may be one more
      turn of Bill's.
