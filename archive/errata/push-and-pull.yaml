# Model-labelled.
format: 1
matches:
- match: push-and-pull-1
  fingerprint: "13e97736da1e913c"
  errata:
  - kind: illegal-move
    turn: 8
    token: "l10 0 2 k13 -3 1"
    replacement: "l10 -3 2 k13 0 1"
    confidence: likely
    reason: k13 is not in line with the mover's ball on t2, but l10 is, and three cells towards it
      is q5, where the diagram has that ball. The -3 stands by the wrong drop.
  - kind: illegal-move
    turn: 8
    token: "l10 -3 2"
    confidence: likely
    reason: The stone on m9 hides l10 from the ball on t2, but the diagram shows the pull as played.
      If m9 had pushed only 3, the ball would not move in this turn at all, which the rules also forbid.
- match: push-and-pull-2
  fingerprint: "35b877c406358fb6"
  errata:
  - kind: illegal-move
    turn: 12
    token: "h4 -4 -1"
    replacement: "h4 -3 -1"
    confidence: forced
    reason: Four cells would put the ball on the new stone. After three, both diagrams agree.
  - kind: diagram
    turn: 25
    token: "o3 any"
    confidence: open
    reason: The distance was left open and the opponent resigned; the diagram adds the stone without
      moving the ball.
