name: Dispatch
designer: João Pedro Neto
year: 2002
source: Dispatch, World of Abstract Games
played_on: 13 by 13 squares

size: 13
surface: points
setup: {first: star1 star3, second: star2 star4}
passing: free
moves: send
effects: liberty
end: {when: passes, most: area}
options: {size: {low: 6, high: 19, published: true}}
published: {start: true}

rules:
  - Each side starts with two stones, two cells in from opposite corners.
  - A turn sends a stone from a friend along a clear row or column, and grows it into a connected
    shape of two to five stones on empty cells. A player may pass instead.
  - The game's first shape has three stones, whichever player sends it.
  - Enemy groups left without a liberty are captured.
  - After two passes in a row, the side with more stones and territory wins.
notation_notes:
  - "None was published. Standard: `@j3,j4,k4`, then `:cell` for each capture."
rulings:
  - decision: The stone that is sent may be any cell of its shape. Suicide is illegal, and there is
      no rule against repetition.
    evidence: The page does not cover these; they are our choices.
  - decision: Territory is the empty regions that touch only one side's stones.
    evidence: The page counts cells that the opponent cannot send a stone to.
  - decision: No stone counts as dead at the end, and equal scores draw.
    evidence: The page counts the stones on the board, and is silent on a tie.
