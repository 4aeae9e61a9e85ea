name: Pawn Slide
source: An untitled rule text, with no author or match; the name is ours
played_on: 5×5 squares

columns: 5
rows: 5
diagonals: true
numbering: up

rules:
  - Every square starts with one neutral piece. Blue, then White, puts a pawn on a stack.
  - A turn steps the pawn to a neighbouring square, diagonals included, but not onto the other pawn.
  - Unless that square is empty or a corner, the player must then, if possible, slide a neighbouring
    stack through it to the square opposite, never the one just left.
  - A stack merges with a stack that it lands on. One of height 2 or 3 may also land on an empty
    square that another stack touches orthogonally.
  - No turn may recreate a position. If the player to move has no turn, it is a draw.
  - Whoever makes a stack of four or more wins.
notation_notes:
  - "`@c3` places a pawn, `c2-c3` steps, and `c2-c3/b3-d3` steps and slides."
rulings:
  - decision: Any step may be chosen; a slide is compulsory only round the square stepped to.
    evidence: The text makes the move and the slide two stages, and restricts only the second.
  - decision: Pawns add no height and never block a slide. The stack under the mover's pawn counts
      as support, and the square just left may be the slide's source.
    evidence: The text bars only landing on the square just left.
  - decision: A position is the heights, both pawns and the side to move, after a whole turn. If
      every slide after a step would repeat one, the step cannot be played.
    evidence: "Our choice: the rule text does not say."
