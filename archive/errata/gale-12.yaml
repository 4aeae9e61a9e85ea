# Model-labelled.
format: 1
matches:
- match: gale-12-1
  fingerprint: "c2eb8dfe7b44bef2"
  errata:
  - kind: illegal-move
    turn: 3
    token: "h0"
    replacement: "h10"
    confidence: forced
    reason: h0 is no cell, and the diagram has a stone on h10 that no move explains.
  - kind: illegal-move
    turn: 3
    token: "j7"
    replacement: "j8"
    confidence: forced
    reason: j7 is a post, and the diagram has a stone on j8 that no move explains.
- match: gale-12-2
  fingerprint: "03c73dc60830c8c2"
  errata:
  - kind: illegal-move
    turn: 2
    token: "f8"
    confidence: likely
    reason: >-
      Really played: the diagram shows both f6 and f8. The match was probably played without the
      group restriction.
  - kind: illegal-move
    turn: 3
    token: "h2"
    confidence: likely
    reason: >-
      Really played: the diagram shows both f2 and h2. The match was probably played without the
      group restriction.
  - kind: illegal-move
    turn: 4
    token: "d4"
    confidence: likely
    reason: >-
      Really played: the diagram shows both d2 and d4. The match was probably played without the
      group restriction.
  - kind: illegal-move
    turn: 6
    token: "d13"
    replacement: "d12"
    confidence: likely
    reason: d13 is a post, and the diagram has a stone on d12 that no move explains. It has another
      on e3, which is further from what is printed.
    rivals:
    - "turn 6: d13 -> e3"
  - kind: illegal-move
    turn: 6
    token: "d10"
    confidence: likely
    reason: >-
      Really played: the diagram shows both d12 and d10. The match was probably played without the
      group restriction.
  - kind: illegal-move
    turn: 9
    token: "i5"
    confidence: likely
    reason: >-
      Really played: the diagram shows both j6 and i5. The match was probably played without the
      group restriction.
  - kind: illegal-move
    turn: 12
    token: "k3"
    confidence: likely
    reason: >-
      Really played: the diagram shows both i3 and k3. The match was probably played without the
      group restriction.
  - kind: illegal-move
    turn: 13
    token: "h4"
    confidence: likely
    reason: >-
      Really played: the diagram shows both f4 and h4. The match was probably played without the
      group restriction.
  - kind: illegal-move
    turn: 15
    token: "c5"
    confidence: likely
    reason: >-
      Really played: the diagram shows both j4 and c5. The match was probably played without the
      group restriction.
  - kind: diagram
    token: "e3"
    confidence: open
    reason: The diagram gives João a stone on e3 that no move places, and no printed move is absent
      from the diagram.
