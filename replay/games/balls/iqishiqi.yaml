name: Iqishiqi
designer: João Pedro Neto
year: 2003
source: Iqishiqi, World of Abstract Games
played_on: hexagon of side 8

board: hexagon
size: 8
pieces:
  neutral: {symbol: x}
  ball: {symbol: o, shape: ball, colour: orange}
setup: {ball: centre}
moves: kick
end:
  - when: reach
    piece: ball
    zone: {first: side1 side3 side5, second: side2 side4 side6}
    reason: the ball is on the winner's edge
  - {when: stuck, mover: loses, reason: the ball is stuck}
options: {side: {low: 3, published: true}}
legends: {o: x, x: o, s: o, "#": o}

rules:
  - A ball starts on the centre. Each player owns three edges, no two of them adjacent.
  - A turn drops a neutral stone, whose group must have a stone with a clear line to the ball. The
    ball goes straight away from that stone, as many cells as the group has stones, all of them
    empty.
  - A ball on an edge wins for that edge's owner, and in a corner for the mover.
  - A player with no move loses.
notation_notes:
  - "`e8` gives the drop, and `e8n` adds the ball's direction, in whole or in part."
  - "Standard: `@e8/h7-j5` gives the drop and the ball's move."
rulings:
  - decision: The first player owns the top edge.
    evidence: The rules do not say who starts, and the board is the same turned round.
  - decision: The game ends when the ball reaches an edge, even if the edge's owner would then have
      no move.
    evidence: The goal names the loss for want of a move first, but that loss falls on a player's
      own turn, and none follows. This is our reading.
