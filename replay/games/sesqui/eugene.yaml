name: Eugene
designer: Jorge Nuno Silva
year: 2007
source: Sesqui, World of Abstract Games
played_on: 5 by 5 squares
confirmed: true

board: square
size: 5
turn: place slide?
moves:
  - place
  - slide: {piece: enemy}
limits:
  - near: {moves: place, piece: enemy, directions: knight, most: 0}
  - once: {ever: true}
end: {when: stuck, mover: loses}
options: {size: {published: true}}

rules:
  - A turn places a stone on an empty cell that is not a knight's move from any enemy stone.
  - It may then slide an enemy stone like a chess queen, over empty cells. No stone slides twice in
    a game.
  - A player who cannot place a stone loses.
notation_notes:
  - "`c2 c3c5` places and slides; `--` is a slide not made. Diagrams show stones that have slid as
    capitals."
  - "Standard: `@c2 c3-c5`."
rulings:
  - decision: A player who cannot place may not slide either.
    evidence: The rules demand the stone first. The match ends with empty cells left, all under
      attack.
