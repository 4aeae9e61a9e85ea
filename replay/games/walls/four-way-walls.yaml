name: Four-Way Walls
designer: João Pedro Neto and Bill Taylor
year: 2005
source: sagme.blogspot.com/2005/03/quoridor-variant.html
played_on: 10×10

size: 10
turns: 134*
passing: when stuck
options: {size: {low: 4, high: 25, published: true}}

rules:
  - Each player has four stones, N, E, S and W, named for the edges that they leave by.
  - A turn steps each stone once, orthogonally and in any order, and then builds a wall. The first
    turn steps one stone and the second three.
  - A stone may jump a run of stones. If a wall stops the jump, it turns either way.
  - Walls are two cells long. They may not overlap, cross, lie along the rim or cut any stone off
    from its edge.
  - The first player with three stones off the board wins.
notation_notes:
  - "`N E S W GIc` gives a direction for each stone in turn, or a dash, and then the wall. Grid
    lines are A to K from the left and a to k from the top: `CEj` runs from C to E along j, and
    `Fik` from i to k along F."
  - "Standard: `e9-e8`, and `e1=off` to leave. A standard wall is named by the two ways that it runs
    from the top left corner of a cell: `@EWf9`, `@NSf9`. The set-up keys `P1` and `P2` list the
    cells of N, E, S and W. Without them a step is `N=w`: stone N goes west."
rulings:
  - decision: Without a set-up, only the walls and the shape of each turn are checked. Samples start
      each stone at random on the edge opposite its goal.
    evidence: The start is not published, and the match's nine turns are too few to infer it.
  - decision: A stone that cannot step stays, and a turn goes without a wall once none fits. The rim
      stops a jump as a wall does, except at the stone's own edge.
    evidence: Our choice; the rules are silent.
