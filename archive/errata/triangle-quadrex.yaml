# Model-labelled.
format: 1
matches:
- match: triangle-quadrex-1
  fingerprint: "31c17b7f65466011"
  errata:
  - kind: capture-mark
    turn: 4
    token: "h12 ne+"
    replacement: "g12 ne+"
    confidence: likely
    reason: As printed the tile fills nothing. One column to the left it fills f11, and gives the
      diagram's g11 and g12.
  - kind: capture-mark
    turn: 5
    token: "c8 se+"
    replacement: "c9 se+"
    confidence: likely
    reason: As printed the tile fills nothing and blocks the next one. One row down it fills b10,
      and leaves c8 empty as the diagram does.
  - kind: illegal-move
    turn: 9
    token: "a8 ne+"
    replacement: "b7 ws+"
    confidence: likely
    reason: The tile is written from the wrong end. On the same three cells, with the opponent's
      stone on b7 where it already stands, it gives the diagram's a6, a7 and a8.
    rivals:
    - "the diagram is wrong"
  - kind: diagram
    turn: 18
    token: "f4 en"
    replacement: "f4 wn"
    confidence: likely
    reason: The diagram has this tile's pair on e4 and e3, and nothing on g4 and g3.
    rivals:
    - "the diagram is wrong"
  - kind: diagram
    turn: 24
    token: "k5 ne"
    replacement: "k5 se"
    confidence: likely
    reason: The diagram has this tile's pair on k6 and l6, and the next move's fill needs k6.
