name: Accumulation
designer: João Pedro Neto and Bill Taylor
year: 2010
source: Accumulation, World of Abstract Games
played_on: hexagon of side 5

board: hexagon
size: 5
setup: {first: e1 m1 g3 o3 a5 m5 g7 o7 i9, second: i1 c3 k3 e5 q5 c7 k7 e9 m9}
passing: free
moves: [slide group, remove: {piece: own}]
end: {when: passes, most: largest group}
options: {side: {high: 13, published: true}}
published: {start: true}

rules:
  - Each side starts with nine scattered stones.
  - A turn slides a whole group any distance in one direction over empty cells, or takes one of the
    mover's stones off the board, or passes.
  - After two passes in a row, the largest group wins. Between equal groups, the side that first
    reached that size wins.
notation_notes:
  - None was published. `e1-g3` slides the group on e1 so that this stone reaches g3, and `:e1`
    removes a stone.
  - "Standard: the same, naming the group's first stone by column and then row."
rulings:
  - decision: Black opens, and a player removes only a stone of their own.
    evidence: The page says neither. Removing enemy stones would let each side undo the other's
      gathering at once.
  - decision: A size is reached by any group at least that large. A tie at a size that both sides
      began with is a draw.
    evidence: The page does not go into this; it is our choice.
