name: 134* Amazons
titles: [Amazons 134*]
designer: Bill Taylor and João Pedro Neto
year: 2004
source: Amazons, World of Abstract Games
played_on: 15 by 15 squares
confirmed: true

board: square
size: 15
setup: {first: h2 b4 n4 b12 n12 h14, second: d2 l2 b8 n8 d14 l14}
turns: 134*
moves:
  - slide: {directions: all}
    then: {shoot: {directions: all, leaves: block}}
limits: once
end: {when: stuck, whole_turn: true, mover: loses}
turns_per_row: 1

rules:
  - Each player has six amazons. The first turn has one move, the second three, and every later turn
    four.
  - A move slides an amazon like a chess queen, over empty cells only. From where it stops it shoots
    an arrow in the same way, which blocks its cell for good.
  - A turn's moves are made by different amazons.
  - A player who cannot make all the moves of a turn loses.
notation_notes:
  - "`d1-d7/g7` moves an amazon and shoots. Diagrams show arrows as `#`."
  - "Standard: `d1-d7/@g7`."
rulings:
  - decision: The board and the start are those of the one published match.
    evidence: The rules name neither. The match prints its start, and x opens.
