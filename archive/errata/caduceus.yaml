# Model-labelled.
format: 1
matches:
- match: caduceus-1
  fingerprint: "5699d5d99c9c9c98"
  errata:
  - kind: illegal-move
    turn: 5
    token: "se nn"
    replacement: "ss ee"
    confidence: likely
    reason: The entry repeats the opponent's on the same row. With ss ee the diagram agrees, and the
      opponent has no turn at the end.
- match: caduceus-2
  fingerprint: "1b63ea3d8f8e5104"
  errata:
  - kind: illegal-move
    turn: 7
    token: "ne"
    confidence: likely
    reason: Really played, as the snake goes on from g5 to its place in the diagram. The match was
      probably played without the rule that keeps head and tail apart.
  - kind: illegal-move
    turn: 11
    token: "ww"
    confidence: likely
    reason: Really played, as the snake goes on from f4 to its place in the diagram.
  - kind: illegal-move
    turn: 14
    token: "ee"
    confidence: likely
    reason: The third breach of the rule that keeps head and tail apart.
  - kind: illegal-move
    turn: 14
    token: "nw"
    confidence: likely
    reason: Only the rule that keeps head and tail apart ends the game here. The players had twice
      let it pass, and went on for ten turns.
  - kind: illegal-move
    turn: 19
    token: "ee"
    confidence: likely
    reason: The fourth breach of the rule that keeps head and tail apart.
  - kind: result
    token: "0-1"
    confidence: likely
    reason: The written rules end the game after turn 13. The players went on, and this is their result.
  - kind: illegal-move
    turn: 20
    token: "nw"
    confidence: open
    reason: The snake is in the corner h1. The diagram fits if the last step of its en in turn 16
      was never drawn, so that ne and nw were played from g3; no legal move does that.
  - kind: illegal-move
    turn: 22
    token: "wn"
    confidence: open
    reason: The step north leaves the board from either reading of turn 20. The diagram has ws.
  - kind: diagram
    turn: 10
    token: "ww"
    confidence: open
    reason: The diagram gives this snake 11 stones where its moves give 12, with its head on the wrong
      colour of square, so no legal play reaches it. Its tail is left here only because two later
      moves are lost.
  - kind: diagram
    turn: 10
    token: "ww"
    confidence: open
    reason: The second stone of the same tail.
