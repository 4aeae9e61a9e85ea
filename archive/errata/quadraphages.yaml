# Model-labelled.
format: 1
matches:
- match: quadraphages-1
  fingerprint: "84a5a8763804ceea"
  errata:
  - kind: illegal-move
    turn: 12
    token: "h1a1"
    confidence: likely
    reason: The move crosses the opposing stone on d1, but later moves and the diagram show that it
      was played.
    rivals:
    - "the players let opposing stones be crossed, against their written rule"
  - kind: illegal-move
    turn: 16
    token: "i1i7"
    confidence: likely
    reason: The move crosses the opposing stone on i6, but later moves and the diagram show that it
      was played.
    rivals:
    - "the players let opposing stones be crossed, against their written rule"
  - kind: illegal-move
    turn: 16
    token: "i1i7"
    confidence: likely
    reason: The stone on b2 could have gone to h2 and stayed; it goes there in turn 18.
  - kind: illegal-move
    turn: 21
    token: "a3a6"
    replacement: "a3a8"
    confidence: open
    reason: Turn 23 moves this stone from a8 to a6, and the diagram has its mark on a8 and the stone
      on a6. Both hold if it went to a8 here.
    rivals:
    - "the stone went to a6 as printed; turn 23 then leaves out a forced move and writes a6a8
      backwards, and the diagram follows that slip"
  - kind: illegal-move
    turn: 21
    token: "a3a8"
    confidence: open
    reason: a8 is five cells from a3, where the number is 3.
    rivals:
    - "the number was 5, which would excuse turn 22, and it is e6e3 that is illegal"
  - kind: illegal-move
    turn: 22
    token: "3"
    confidence: open
    reason: The stone on c5 could have gone to c8 by the old number. It goes there by the new one.
    rivals:
    - "the old number was 5; see turn 21"
