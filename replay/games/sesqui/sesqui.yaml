name: Sesqui
designer: João Pedro Neto and Bill Taylor
year: 2007
source: Sesqui, World of Abstract Games
played_on: 9 by 9

board: square
size: 9
diagonals: true
surface: points
swap: 3
restriction: none
passing: when stuck
turn: place slide
order: each if possible
moves:
  - place
  - slide: {turn: 4-}
limits:
  - near: {moves: place, turn: 4-}
  - no crossing
end:
  - {when: connect, edges: [north, south], by: first}
  - {when: connect, edges: [west, east], by: second}
  - full
  - passes
options:
  size:
    published: the board has 9 or more points along each side
    faithful: [9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26]
examples: c2, c2c3 or o8-m8
rule_names: {blocked: slide, line: slide}

rules:
  - One player sets out two black stones and a white one, and the other picks a colour.
  - Each turn then places a stone next to one of the mover's, and after that moves one of the
    mover's stones like a chess queen.
  - Two black and two white stones may never cross in a square of four points.
  - Black wins by joining north to south, White east to west. Diagonal neighbours join.
notation_notes:
  - "`d4` places a stone and `c3c7` moves one."
  - "Standard: `@d4`, `c3-c7`."
rulings:
  - decision: A stone may be placed diagonally next to a friendly one.
    evidence: Inferred from the chains, which join diagonally. No match is published.
  - decision: The three opening stones count as three turns, and may stand anywhere.
    evidence: The records of Hex-Motu and Pentello list the same opening so.
  - decision: A crossing is barred after the placement as well as after the move.
    evidence: The rules forbid making one, without exception.
  - decision: A part of the turn that cannot be played is left out, and two passes draw.
    evidence: Our choice; the rules are silent.
  - decision: A chain counts as it stands when the turn is over.
    evidence: Our choice.
