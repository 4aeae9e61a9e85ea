# Model-labelled.
format: 1
matches:
- match: in-love-gomoku-2
  fingerprint: "f32448b5919c8dc2"
  errata:
  - kind: diagram
    turn: 5
    token: "i19 h19!"
    replacement: "h19 i19!"
    confidence: likely
    reason: The diagram has the mover's stone on h19 and the opponent's on i19, so the two are
      listed the wrong way round.
    rivals: ["the diagram is wrong"]
