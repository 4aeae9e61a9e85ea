name: Triangular Y
designer: Bill Taylor and João Pedro Neto
source: Y, World of Abstract Games
played_on: triangle of side 13
confirmed: true

board: triangle
size: 13
passing: when stuck
moves: triangle
end: {when: connect, edges: y}
notation: "{cell}[ ]{direction}"
examples: g11 ne or l6 s

rules:
  - "A turn fills three cells that all touch: two with the mover's stones, and one with the
    opponent's."
  - The triangle may overlap stones without changing their colour, but only if it fills a cell that
    no wholly empty triangle contains.
  - One chain that touches all three edges wins.
notation_notes:
  - "`g11 ne` puts the opponent's stone on g11 and the mover's two to its north-east. The directions
    are n, ne, se, s, sw and nw."
  - "Standard: `@h10,i11/enemy@g11`."
rulings:
  - decision: The named cell takes the opponent's stone.
    evidence: The notation is unexplained; read so, all 29 stones of the diagram agree.
  - decision: A chain wins for its owner, whoever completed it.
    evidence: Our choice; the rules are silent.
  - decision: There is no swap unless `swap=1` is given.
    evidence: The variant's rules mention none, though Y has one.
  - decision: A player with no triangle to place passes.
    evidence: Our choice; a hole among the opponent's stones can be filled only by them.
