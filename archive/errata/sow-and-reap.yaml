# Model-labelled.
format: 1
matches:
- match: sow-and-reap-1
  fingerprint: "347c37f1efee5874"
  errata:
  - kind: capture-mark
    turn: 4
    token: "G5 > K5"
    replacement: "G5 > K5:"
    confidence: forced
    reason: The sowing kills the pile on K5, as later play and the diagram confirm.
  - kind: syntax
    turn: 6
    token: "I5:k5"
    replacement: "I5:K5"
    confidence: forced
    reason: The columns of this board are capitals.
  - kind: capture-mark
    turn: 23
    token: "O1 > T6"
    replacement: "O1 > T6:"
    confidence: forced
    reason: The sowing kills the pile on S5, as later play and the diagram confirm.
  - kind: capture-mark
    turn: 24
    token: "V4 > L4"
    replacement: "V4 > L4:"
    confidence: forced
    reason: The sowing kills the pile on R4, as later play and the diagram confirm.
  - kind: capture-mark
    turn: 26
    token: "U5 > R2"
    replacement: "U5 > R2:"
    confidence: forced
    reason: The sowing kills the pile on T4, as later play and the diagram confirm.
  - kind: capture-mark
    turn: 28
    token: "R4 > Q3"
    replacement: "R4 > Q3:"
    confidence: forced
    reason: The sowing kills the pile on Q3, as later play and the diagram confirm.
  - kind: capture-mark
    turn: 30
    token: "Q3 > P2"
    replacement: "Q3 > P2:"
    confidence: forced
    reason: The sowing kills the pile on P2, as later play and the diagram confirm.
  - kind: illegal-move
    turn: 36
    token: "G6 > H8"
    replacement: "F6 > H8"
    confidence: forced
    reason: G6 is no cell. F6 holds two stones, sows to H8, and is empty in the diagram.
  - kind: diagram
    token: "H6"
    should_read: "1"
    confidence: likely
    reason: Bill sows a stone onto H6 on turn 17, and no later move shifts or kills it.
  - kind: diagram
    token: "K13"
    confidence: open
    reason: The diagram has the piles of K13 and M13 gathered on K13. No move touches either cell,
      so a slip in the diagram, a reaping left out of the list and another start cannot be told apart.
  - kind: diagram
    token: "M13"
    confidence: open
    reason: The diagram has the piles of K13 and M13 gathered on K13. No move touches either cell,
      so a slip in the diagram, a reaping left out of the list and another start cannot be told apart.
