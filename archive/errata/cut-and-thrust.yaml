# Model-labelled.
format: 1
matches:
- match: cut-and-thrust-1
  fingerprint: "de1850077888d6a9"
  errata:
  - kind: diagram
    turn: 2
    token: "i4"
    replacement: "i5"
    confidence: likely
    reason: The diagram has this stone on i5 and none on i4.
    rivals: ["the diagram is wrong"]
  - kind: syntax
    turn: 33
    token: "l1l"
    replacement: "l11"
    confidence: forced
    reason: A letter l was typed for the digit, and the diagram has the stone on l11.
  - kind: diagram
    turn: 35
    token: "m13"
    replacement: "m12"
    confidence: forced
    reason: Black plays m13 in the next turn, and the diagram has this stone on m12.
  - kind: illegal-move
    turn: 38
    token: "g6"
    confidence: likely
    reason: The diagram has both stones, so the turn was played as printed, and the restriction was
      overlooked.
- match: cut-and-thrust-2
  fingerprint: "44ae7cf12f96167a"
  errata:
  - kind: illegal-move
    turn: 22
    token: "k2"
    confidence: likely
    reason: The diagram has both stones, so the turn was played as printed, and the restriction was
      overlooked.
