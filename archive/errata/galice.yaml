# Model-labelled.
format: 1
matches:
- match: galice-1
  fingerprint: "25905f09fb738d7a"
  errata:
  - kind: illegal-move
    turn: 1
    token: "b2"
    replacement: ""
    confidence: likely
    reason: b2 is one of the pie's stones, and White's first turn is the next entry.
  - kind: illegal-move
    turn: 7
    token: "Ff2 b4"
    replacement: ""
    confidence: likely
    reason: The entry repeats the one before it.
  - kind: illegal-move
    turn: 9
    token: "C5"
    replacement: "C3"
    confidence: open
    reason: White drops on C5 twice, and the diagram has a white stone on C3 that no move explains.
      Either drop may be the slip.
    rivals:
    - "turn 2: C5 -> C3"
  - kind: illegal-move
    turn: 39
    token: "Dd2"
    replacement: "Dd3"
    confidence: open
    reason: d2 is occupied, and the diagram has the stone of D3 on d3. The same swap is printed on
      turn 31, and either may be the slip.
    rivals:
    - "turn 31: Dd2 -> Dd3"
  - kind: illegal-move
    turn: 50
    token: "bB2 B5"
    replacement: ""
    confidence: open
    reason: B5 is occupied, and from entry 52 on each player would be swapping the other's stones.
      Without that entry every move is legal, and the diagram differs on B5 alone.
    rivals:
    - "entry 52 was played and a turn beside it is lost, since the diagram does have a black stone
      on B5"
  - kind: capture-mark
    turn: 53
    token: "b3"
    replacement: "b3:"
    confidence: likely
    reason: The drop takes a3, and the diagram no longer has that stone.
  - kind: diagram
    token: "B5"
    confidence: open
    reason: The diagram has a black stone on B5, where White's of entry 11 is never captured. Only
      entry 52, which fits nowhere, drops one there.
  - kind: score
    token: "52-46"
    confidence: open
    reason: The count is true of the diagram, with B5 black. By the moves it is 51-47, and Black
      wins either way.
