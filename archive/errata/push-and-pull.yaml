# Model-labelled.
format: 1
matches:
- match: push-and-pull-1
  fingerprint: "13e97736da1e913c"
  errata:
  - kind: illegal-move
    turn: 8
    token: "k13 -3 1"
    confidence: open
    reason: k13 is not in line with the mover's ball on t2, but the diagram has that ball on q5,
      three cells from there. No reading of the turn that we found is legal.
    rivals:
    - "the -3 belongs to l10, which is in line with t2, but is hidden from it by m9"
- match: push-and-pull-2
  fingerprint: "35b877c406358fb6"
  errata:
  - kind: illegal-move
    turn: 12
    token: "h4 -4 -1"
    replacement: "h4 -3 -1"
    confidence: likely
    reason: Four cells would put the ball on the new stone. After three, both diagrams agree.
    rivals:
    - "the count is the player's own, and the ball was put where it had to stop"
  - kind: diagram
    turn: 25
    token: "o3 any"
    confidence: open
    reason: The distance was left open and the opponent resigned; the diagram adds the stone without
      moving the ball.
