name: Biversi
designer: Bill Taylor
source: Reversi, World of Abstract Games
played_on: torus of 10 by 10

board: square
size: 10
torus: true
diagonals: true
setup:
  - {given: {layout: pictured}, first: b2 c2 h7 g8, second: b3 c3 g7 h8}
  - {given: {layout: played}, first: c2 b3 g8 h8, second: b2 c3 g7 h7}
turns: 12*
passing: when stuck
effects:
  - custody: {flips: true}
limits: [must capture, different clusters]
end: {when: stuck, both: true, most: stones}
options:
  layout:
    default: pictured
    choices: [pictured, played]
    help: the starting position
    fitted: true
    published: the stones start as pictured
    sign: later positions
published: {start: true}

rules:
  - "The board wraps round both ways. It starts with two blocks of four stones, far apart: one
    crosswise and one in parallel."
  - The opening turn places one stone, and every later turn two.
  - A stone must trap at least one line of enemy stones between itself and a friend, straight or
    diagonal, and turns over all that it traps.
  - While the stones form two separate clusters, a turn adds one stone to each.
  - A player with no move passes. When neither can move, more stones win.
notation_notes:
  - "`c4` places a stone; flips are not written. Row 1 is at the top."
  - "Standard: `@c4`, `pass`."
rulings:
  - decision: The option layout picks the page's picture or the start that its match was played from,
      in which the crosswise block is the upper one.
    evidence: Inferred. Of the 36 ways to colour the two blocks evenly, only this one makes the
      match's first six turns legal. Its later turns name two cells twice, and no mending that we
      tried makes them all legal, so it does not confirm the rules.
  - decision: The clusters are separate until two of their stones touch, diagonals included.
    evidence: The rules say only disjoint. Lines run diagonally, so stones that touch so can act on
      each other.
  - decision: A turn whose second stone cannot be placed has one. Equal numbers draw.
    evidence: Our choice; the rules are silent.
