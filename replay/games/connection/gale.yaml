name: Gale
titles: [Bridg-It]
designer: David Gale
source: The Taylor-Neto Games, World of Abstract Games
played_on: two interleaved grids of 6 by 7 posts

board: posts
size: 6
restriction: none
end: [connect, full]

rules:
  - A turn builds one bridge between two neighbouring posts of the mover's.
  - Bridges never cross.
  - One player wins by joining north to south, the other by joining east to west.
notation_notes:
  - "`f2` names the slot that the bridge fills."
  - "Standard: `@f2`."
rulings:
  - decision: The board and its coordinates are those of 12* Gale.
    evidence: The source describes Gale only as that game's parent.
  - decision: There is no swap unless `swap=1` is given.
    evidence: The source mentions none.
