# Model-labelled.
format: 1
matches:
- match: coy-lips-1
  fingerprint: "976a56d4a607fd4d"
  errata:
  - kind: syntax
    turn: 5
    token: "R4"
    replacement: "r4"
    confidence: forced
    reason: The columns of this board are in lower case, and the diagram has the stone.
  - kind: syntax
    turn: 5
    token: "V8"
    replacement: "v8"
    confidence: forced
    reason: The columns of this board are in lower case, and the diagram has the stone.
  - kind: syntax
    turn: 5
    token: "E9"
    replacement: "e9"
    confidence: forced
    reason: The columns of this board are in lower case, and the diagram has the stone.
  - kind: syntax
    turn: 5
    token: "J6"
    replacement: "j6"
    confidence: forced
    reason: The columns of this board are in lower case, and the diagram has the stone.
  - kind: diagram
    token: "k1"
    confidence: open
    reason: The diagram gives João a stone on k1 that no move places, and no printed move is absent
      from the diagram. It may belong to a last turn that he began before resigning.
  - kind: diagram
    token: "u7"
    confidence: open
    reason: The diagram gives João a stone on u7 that no move places, and no printed move is absent
      from the diagram. It may belong to a last turn that he began before resigning.
  - kind: note
    token: "CLPS"
    should_read: "CI"
    confidence: likely
    reason: By the moves João lacks C and I; with the extra stone on u7 he lacks only C. Neither is
      what the note says.
  - kind: note
    token: "OLIP"
    should_read: "LP"
    confidence: likely
    reason: The moves and the diagram agree that Bill has O and I.
- match: coy-lips-2
  fingerprint: "1e5d691ff1002c22"
  errata:
  - kind: diagram
    token: "n6"
    confidence: open
    reason: The diagram gives João a stone on n6 that no move places, and no printed move is absent
      from the diagram. His note and the miai both depend on it.
  - kind: note
    token: "Y"
    confidence: open
    reason: The note is true of the diagram, with its extra stone on n6. By the moves João lacks O
      as well.
  - kind: note
    token: "Joaox"
    should_read: "Joaoo"
    confidence: likely
    reason: The moves and the diagram make João o.
  - kind: note
    token: "Billo"
    should_read: "Billx"
    confidence: likely
    reason: The moves and the diagram make Bill x.
  - kind: result
    token: "miai at v6 & s9"
    confidence: open
    reason: The miai wins on the diagram, but by the moves João also needs n6. The resignation stands
      either way.
