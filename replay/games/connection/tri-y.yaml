name: Tri Y
designer: Bill Taylor
year: 2008
source: Y, World of Abstract Games
played_on: three triangles of side 7, called A, B and C
confirmed: true

board: triangle
size: 7
boards: {names: [A, B, C], win: 2, new_pair: true}
turns: 12*
limits:
  - zone: {outside: centre, turn: 1, reason: the first stone on a board may not take its centre}
end: {when: connect, edges: y}
options: {side: {high: 13}}
examples: Bh4
rule_names: {opening: centre}

rules:
  - Three games of Y are played at once, and whoever wins two of them wins.
  - The opening turn places one stone, and every later turn two, on different boards.
  - A player may not use the same pair of boards in two turns running.
  - The first stone on a board may not take its centre.
notation_notes:
  - "`Bh4` places a stone on h4 of board B."
  - "Standard: `@Bh4`."
rulings:
  - decision: A board that is won takes no more stones, and from the next turn on a pair may be
      repeated.
    evidence: "Inferred: the rules do not say what becomes of a won board, and only one pair is left
      without it. Those of 3-Connection lift the ban so."
  - decision: With one board left, a turn places one stone.
    evidence: The two stones of a turn must be on different boards.
