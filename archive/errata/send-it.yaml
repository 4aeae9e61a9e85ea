# Model-labelled.
format: 1
matches:
- match: send-it-1
  fingerprint: "69459ee72e9430d1"
  errata:
  - kind: illegal-move
    turn: 5
    token: "t3"
    replacement: "d9"
    confidence: likely
    reason: t3 is a set-up stone. The diagram has unexplained stones on d9 and r3, and d9 would
      break the group rule on turn 27.
    rivals:
    - "t3 was r3 and turn 27's r4 was d9, played against the group rule"
  - kind: illegal-move
    turn: 15
    token: "u68"
    confidence: open
    reason: No order of the turn's drops gives this one a clear line, but the diagram shows that it
      was played.
    rivals:
    - "we have the rule wrong"
  - kind: illegal-move
    turn: 17
    token: "A10"
    confidence: open
    reason: No order of the turn's drops gives this one a clear line, but the diagram shows that it
      was played.
    rivals:
    - "we have the rule wrong"
  - kind: illegal-move
    turn: 21
    token: "q10"
    confidence: open
    reason: No order of the turn's drops gives this one a clear line, but the diagram shows that it
      was played.
    rivals:
    - "we have the rule wrong"
  - kind: illegal-move
    turn: 27
    token: "r4"
    replacement: "r3"
    confidence: likely
    reason: r4 is no cell, and the diagram has a stone on r3 that no move explains.
- match: send-it-2
  fingerprint: "bcd30167257d99ba"
  errata:
  - kind: illegal-move
    turn: 16
    token: "e68:1 f9"
    replacement: "f7 e68:1"
    confidence: likely
    reason: f9 is the mover's own stone. The diagram has an unexplained stone on f7, with which e8 takes f8 as marked.
  - kind: illegal-move
    turn: 18
    token: "j1"
    confidence: open
    reason: No order of the turn's drops gives j1 a clear line, but it was played, since turn 21
      captures it.
    rivals:
    - "we have the rule wrong"
  - kind: diagram
    token: "g11"
    should_read: "x"
    confidence: likely
    reason: g11 was played on turn 3 and is never captured, since its group keeps a liberty.
