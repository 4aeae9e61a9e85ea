name: Dozer Hex
designer: Bill Taylor and João Pedro Neto
year: 2008
source: Hex, World of Abstract Games
played_on: rhombus of 10 by 10 hexagons
confirmed: true

board: rhombus
size: 10
swap: true
restriction: none
moves:
  - place
  - push: {distance: $slide}
end: [connect, full]
options:
  slide:
    default: full
    choices: [full, any]
    help: how far a line moves into empty cells
    published: a line moves into empty cells by its own length
marks: some
examples: "p4, n8s3, n4v4: or p10:r8"

rules:
  - A turn places one stone on an empty cell, or moves a line of stones along itself.
  - A line that faces a shorter enemy line pushes it by the difference of their lengths.
  - A line that faces an empty cell moves by its own length.
  - Any other stone in the way ends the move early. Stones pushed off the board are gone.
  - After the opening stone, the second player may swap sides.
  - Each player owns two opposite edges, and wins by joining them with one chain.
notation_notes:
  - "`p4` places a stone. `n8s3` moves the line whose rearmost stone is n8 towards s3; a colon after
    it marks a stone pushed off the board."
  - "Standard: `@p4`; `n8-q5`, from the rearmost stone to where the line's own front ends;
    `n4-v4:v4` when the stone on v4 is pushed off."
rulings:
  - decision: The second cell of a push may be any cell that the push fills.
    evidence: The notation is unexplained. Most pushes name the farthest such cell, but `o7s3` names
      a nearer one, and the distance is forced either way.
  - decision: A line stops at the edge, and never pushes its own stones off.
    evidence: The published `n4v4:` moves a line of four against one by a single cell.
  - decision: A line may start at any stone, and a lone stone is a line.
    evidence: Our choice, as in Abalone, which the rules refer to.
  - decision: A move into empty cells goes its full length, unless `slide=any` is given.
    evidence: The rules name no shorter move, and the published match has no such move at all.
  - decision: A push that completes the opponent's chain loses.
    evidence: Our choice; the rules are silent.
