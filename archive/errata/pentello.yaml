# Model-labelled.
format: 1
matches:
- match: pentello-1
  fingerprint: "9abfeee1b01ed45b"
  errata:
  - kind: diagram
    turn: 17
    token: "o2"
    replacement: "l5"
    confidence: open
    reason: As printed, l5 on turn 19 flips m5 and n5, and the diagram differs on four cells. With
      João's moves of turns 17 and 19 exchanged, the written rules give the diagram exactly.
    rivals:
    - "the moves are in order, and the players overlooked the flip"
    - "we have the rule wrong: a stone flips one pair at most, or none that has just been flipped"
  - kind: diagram
    turn: 19
    token: "l5"
    replacement: "o2"
    confidence: open
    reason: The other half of the exchange with turn 17.
