# Model-labelled.
format: 1
matches:
- match: hex-3-2-1
  fingerprint: "b8bc0b08274f91b7"
  errata:
  - kind: illegal-move
    turn: 18
    token: "w3"
    replacement: "w4"
    confidence: likely
    reason: w3 is no cell, and the diagram has a stone on w4 that no move explains.
  - kind: diagram
    token: "K2"
    should_read: "o"
    confidence: likely
    reason: K2 is played in turn 10, and no other cell of the diagram could be that stone.
  - kind: illegal-move
    turn: 21
    token: "x5"
    confidence: likely
    reason: The diagram has both stones, so the turn was played as printed, and the restriction was
      overlooked.
