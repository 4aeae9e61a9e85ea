name: Weituweiqi
designer: João Pedro Neto and Bill Taylor
year: 2005
source: Iqishiqi, World of Abstract Games
played_on: hexagon of side 6
confirmed: true

board: hexagon
size: 6
pieces:
  neutral: {symbol: x}
  ball: {symbol: o, shape: ball, colour: orange}
setup: {ball: centre}
moves: kick
auction: {side: first}
end:
  # In the auction, the Blocker's side has just passed to the player who did not move.
  - {when: reach, during: auction, by: first, piece: ball, zone: rim, reason: the ball is on the rim}
  - {when: stuck, during: auction, winner: first, plays_on: true, reason: the ball is stuck}
  - {when: reach, by: second, piece: ball, zone: rim, reason: the ball is on the rim}
  - {when: stuck, winner: first, reason: the ball is stuck}
options: {side: {low: 3}}
sides: {first: blocker, second: escaper}
legends: {o: x, x: o, s: o, "#": o}

rules:
  - A ball starts on the centre, and each drop pushes it as in Iqishiqi.
  - The players take turns to drop until one of them chooses instead to be the Blocker. The other,
    the Escaper, then moves.
  - During that auction, a player who sends the ball to the rim loses, as does one who leaves no
    move, since the opponent need only become the Blocker.
  - After it, the Escaper wins if the ball reaches the rim, and the Blocker if no move is left.
notation_notes:
  - "`e8` gives the drop, and `e8n` adds the ball's direction, in whole or in part."
  - "Standard: `@e8/h7-j5`, and `adopt` to become the Blocker."
rulings:
  - decision: After the auction it does not matter who moves the ball to the rim, or who is left
      without a move.
    evidence: "Inferred: the page gives only the two aims, and its match stops in the auction."
