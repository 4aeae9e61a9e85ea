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
    confidence: forced
    reason: The entry repeats the one before it.
  - kind: illegal-move
    turn: 9
    token: "C5"
    replacement: "C3"
    confidence: likely
    reason: C5 is occupied, and the diagram has a white stone on C3 that no move explains.
  - kind: illegal-move
    turn: 39
    token: "Dd2"
    replacement: "Dd3"
    confidence: likely
    reason: d2 is occupied, and the diagram has the stone of D3 on d3.
  - kind: diagram
    turn: 50
    token: "bB2"
    confidence: open
    reason: Turns seem to be lost around entry 52, after which the colours are reversed. No change to single moves reaches the diagram.
  - kind: illegal-move
    turn: 50
    token: "B5"
    confidence: open
    reason: Turns seem to be lost around entry 52, after which the colours are reversed. No change to single moves reaches the diagram.
  - kind: illegal-move
    turn: 51
    token: "eE7"
    confidence: open
    reason: Turns seem to be lost around entry 52, after which the colours are reversed. No change to single moves reaches the diagram.
  - kind: illegal-move
    turn: 52
    token: "bB4"
    confidence: open
    reason: Turns seem to be lost around entry 52, after which the colours are reversed. No change to single moves reaches the diagram.
  - kind: illegal-move
    turn: 53
    token: "Ee7"
    confidence: open
    reason: Turns seem to be lost around entry 52, after which the colours are reversed. No change to single moves reaches the diagram.
  - kind: diagram
    token: "a3"
    confidence: open
    reason: Turns seem to be lost around entry 52, after which the colours are reversed. No change to single moves reaches the diagram.
  - kind: diagram
    token: "b3"
    confidence: open
    reason: Turns seem to be lost around entry 52, after which the colours are reversed. No change to single moves reaches the diagram.
  - kind: diagram
    token: "g6"
    confidence: open
    reason: Turns seem to be lost around entry 52, after which the colours are reversed. No change to single moves reaches the diagram.
  - kind: diagram
    token: "B5"
    confidence: open
    reason: Turns seem to be lost around entry 52, after which the colours are reversed. No change to single moves reaches the diagram.
