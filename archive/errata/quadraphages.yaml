# Model-labelled.
format: 1
matches:
- match: quadraphages-1
  fingerprint: "84a5a8763804ceea"
  errata:
  - kind: illegal-move
    turn: 12
    token: "h1a1"
    confidence: forced
    reason: The move crosses the opposing stone on d1, but later moves and the diagram show that it
      was played.
  - kind: illegal-move
    turn: 16
    token: "i1i7"
    confidence: forced
    reason: The move crosses the opposing stone on i6, but later moves and the diagram show that it
      was played.
  - kind: illegal-move
    turn: 16
    token: "i1i7"
    confidence: likely
    reason: The stone on b2 could have gone to h2 and stayed; it goes there in turn 18.
  - kind: illegal-move
    turn: 22
    token: "3"
    confidence: likely
    reason: The stone on c5 could have gone to c8 by the old number. It goes there by the new one.
  - kind: illegal-move
    turn: 23
    token: "2"
    confidence: likely
    reason: The stone on a6 could have gone to a9, which the diagram leaves empty.
  - kind: illegal-move
    turn: 23
    token: "a8a6"
    replacement: "a6a8"
    confidence: likely
    reason: The stone stands on a6, and a8 is empty and two cells away, so the cells are the wrong
      way round.
  - kind: diagram
    token: "a6"
    should_read: "o"
    confidence: likely
    reason: The diagram follows the reversed a8a6.
  - kind: diagram
    token: "a8"
    should_read: "O"
    confidence: likely
    reason: The diagram follows the reversed a8a6.
