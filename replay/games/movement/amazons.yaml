name: Amazons
designer: Walter Zamkauskas
year: 1988
source: Amazons, World of Abstract Games
played_on: 10 by 10 squares

board: square
size: 10
numbering: up
pieces: {first: {colour: white}, second: {colour: black}}
setup: {first: a4 d1 g1 j4, second: a7 d10 g10 j7}
moves:
  - slide: {directions: all}
    then: {shoot: {directions: all, leaves: block}}
end: {when: stuck, mover: loses}
options: {size: {published: true}}
published: {start: true}

rules:
  - Each player has four amazons, and White starts. A turn is one move.
  - A move slides an amazon like a chess queen, over empty cells only. From where it stops it shoots
    an arrow in the same way, which blocks its cell for good.
  - A player who cannot move loses.
notation_notes:
  - "`d1-d7/g7` moves an amazon and shoots. Diagrams show arrows as `#`."
  - "Standard: `d1-d7/@g7`."
rulings:
  - decision: An arrow may cross the cell that its amazon has just left, or land on it.
    evidence: The amazon has gone by the time that it shoots.
