name: QuikQuax
titles: [QuickQuax]
designer: Bill Taylor
year: 2008
source: Quax, World of Abstract Games
played_on: square of 14 by 14, in four quadrants

board: square
size: 14
turns: 134*
restriction: quadrant
swap: true
effects:
  - bridge: {given: {diagonals: linked}}
  - fill: {given: {diagonals: filled}}
end: [connect, full]
options:
  size: {low: 4}
  diagonals:
    default: linked
    choices: [linked, filled]
    help: what connects a diagonal pair
    published: a diagonal pair is joined by a link, and no stone is added
examples: e4 or f16+-+

rules:
  - The opening turn places one stone, the reply three, and every later turn four.
  - The stones of a turn go in different quadrants.
  - Two friendly stones are linked as soon as they become diagonal neighbours.
  - A chain runs through orthogonal neighbours and along links. One player wins by joining north to
    south with one, the other by joining east to west.
notation_notes:
  - "`e6` places a stone; `..` is a slot left unplayed. With `diagonals=filled`, a `+` follows for
    each cell filled for the mover and a `-` for each of the opponent's."
  - "Standard: `@e6`, `swap`."
rulings:
  - decision: With `diagonals=filled` there are no links, and the fourth cell of a small square is
      filled as in Quadrex. That departs from the rules, so a record is read so only if its moves
      carry the signs for filled cells.
    evidence: The rules give links. The sample match has six stones in its diagram that no move
      places; filling gives just those, each at a move marked `+`.
  - decision: A pair is not linked across a link that is already there.
    evidence: The rules defer to Quax, where links never cross, and Quickway says the same.
  - decision: The first player joins north to south, unless only the other way fits the record.
    evidence: The sample match marks its columns so. It also gives the board's size.
  - decision: The opening stone may be swapped, and a turn is cut short if no quadrant is left.
    evidence: The swap comes with the rules of Quax. The short turn is our choice.
