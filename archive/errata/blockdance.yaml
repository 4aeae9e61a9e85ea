# Model-labelled.
format: 1
matches:
- match: blockdance-1
  fingerprint: "93c9ce8da8313b86"
  errata:
  - kind: illegal-move
    turn: 9
    token: "l3.2 ~n3:3"
    replacement: "l3.4 ~m4:3"
    confidence: open
    reason: n3 is empty. Only an angle of 4 takes three stones, and the diagram allows m4 either to
      stay or to turn.
    rivals:
    - "turn 9: l3.2 ~n3:3 -> l3.4 all:3 and turn 11: l3.3 all:1 -> l3.4 all:1"
  - kind: capture-mark
    turn: 11
    token: "l3.3 all:1"
    replacement: "l3.2 all:1"
    confidence: open
    reason: With m4 left behind on turn 9, only this angle takes one stone and leads to the diagram.
    rivals:
    - "turn 9: l3.2 ~n3:3 -> l3.4 all:3 and turn 11: l3.3 all:1 -> l3.4 all:1"
  - kind: capture-mark
    turn: 21
    token: "s10.1 all"
    replacement: "s10.1 all:1"
    confidence: forced
    reason: The move takes o10, which the diagram leaves empty.
  - kind: syntax
    turn: 22
    token: "A8.4 667v5:2"
    replacement: "A8.4 wy6z7v5:2"
    confidence: likely
    reason: The list is garbled. These stones take two, and lead to the diagram.
