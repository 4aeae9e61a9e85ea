name: Push and Pull
titles: [Push & Pull]
designer: Bill Taylor and João Pedro Neto
year: 2011
source: Iqishiqi, World of Abstract Games
played_on: hexagon of side 7
confirmed: true

board: hexagon
size: 7
turns: 12*
options:
  side: {low: 3}
  first_ball: {default: g5, choices: [g5, s9], help: where the first player's starts, fitted: true}
  must_move:
    default: both
    choices: [both, own]
    help: which balls, in each turn
    published: both balls move in each turn
notation: "{to}{comment}[ ]({own}[ ]{other}|any)"
examples: o5 -2 2 or d4 3 --

rules:
  - Each player owns a ball. The first turn has one move, and every later turn two.
  - A move drops a neutral stone. Each ball with a clear line to that stone may then go straight
    towards it or away from it, over one or more empty cells.
  - Both balls must move in each turn.
  - A player whose ball cannot be moved loses. If neither ball can, the game is drawn.
notation_notes:
  - "`o5 -2 2` drops on o5, pulls the mover's ball two cells and pushes the other two. `0` or dashes
    leave a ball, and `any` leaves the distances open."
  - "Standard: `@o5/g5-k5/s9-u11`, the mover's ball first. The set-up key `balls` gives the first
    player's cell and the second's."
rulings:
  - decision: The first number is for the mover's ball, and a minus sign pulls.
    evidence: "Inferred: the page does not say, and both matches replay this way."
  - decision: The balls start on g5 and s9; the option `first_ball` says whose is which.
    evidence: The first match names the cells. The two matches open from different ones.
  - decision: "A table with one drop in each turn is read with `turns=1*`. If it also marks the
      opponent's ball as unmoved more than once, it is read with `must_move=own`: only the mover's
      ball has to move, and is judged on its owner's turn. Both depart from the rules, and the
      report says so."
    evidence: The second match has one drop a turn, always moves the mover's ball and often leaves
      the other.
  - decision: A drop may not make it impossible to move both balls in its turn. If each could move
      but no turn moves both, the player to move loses.
    evidence: Our choice; the rules require both moves, and cover only a ball that is stuck.
  - decision: Where a diagram's row numbers skip one, the moves are read by those numbers.
    evidence: The second match's diagrams go from 11 to 13, and its p13 and g14 follow them.
