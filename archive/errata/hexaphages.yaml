# Model-labelled.
format: 1
matches:
- match: hexaphages-1
  fingerprint: "05d7c5799bb7567f"
  errata:
  - kind: illegal-move
    turn: 15
    token: "i2n8"
    replacement: "h2n8"
    confidence: forced
    reason: i2 is no cell. The mover's stone on h2 is six cells from n8.
  - kind: illegal-move
    turn: 16
    token: "2"
    confidence: open
    reason: The stone on d4 could have gone six cells to p4, and stayed.
    rivals:
    - "the players did not hold that a stone must move if it can"
  - kind: illegal-move
    turn: 18
    token: "l4p4 d4f6"
    replacement: ""
    confidence: likely
    reason: These repeat the two moves that end turn 16, after which no stone is on l4 or d4.
  - kind: illegal-move
    turn: 18
    token: "3"
    confidence: open
    reason: Without the repeated moves, the stone on f6 could have gone to d8 and stayed. Moving
      them here from turn 16 instead leaves that turn with no move at all.
    rivals:
    - "the players did not hold that a stone must move if it can"
  - kind: diagram
    turn: 18
    token: "f6i3"
    replacement: "f6i9"
    confidence: likely
    reason: The diagram leaves i3 empty and has the stone on i9, also three cells from f6.
    rivals:
    - "the diagram is wrong"
