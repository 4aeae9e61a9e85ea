name: Blockdance
designer: Bill Taylor
year: 2004
source: Blockdance, World of Abstract Games
played_on: hexagon of side 8
confirmed: true

board: hexagon
size: 8
setup: {first: o2+1 f11+1 x11+1, second: o14+1 f5+1 x5+1}
swap: true
passing: free
moves: []
end: [{when: passes, plays_on: true}, wipe out]
options: {side: {low: 3, high: 13, published: true}}
published: {start: true, swap: false}
marks: each
turns_per_row: 2
legends: [{y: x, o: o}, {o: x, y: o}]

rules:
  - Each side starts with three blocks of seven stones.
  - A turn picks connected friends, names one of them the pivot, and turns the others about it by a
    multiple of 60 degrees. A player may pass instead.
  - Every stone must land on the board, and not on a friend that stays. Enemies that are landed on
    are captured.
  - Capturing every enemy stone wins.
notation_notes:
  - "`w12.2 y12` turns y12 about w12 by two sixths, clockwise. The stones are packed (`vx11w10.12`),
    or `all` of the group, or all but some (`~n1`); `:2` counts captures. `p13:4` is read as
    `p13.4`."
  - "Standard: `w12=2,y12`, with the pivot, the sixths and the other stones, followed by `:cell` for
    each capture."
rulings:
  - decision: Any connected part of a group may turn.
    evidence: The page's example and its match both leave part of a group behind.
  - decision: The second player may swap sides after the first turn.
    evidence: The rules have no pie, but the match's heading says that one was taken.
  - decision: A match that stops after two passes in a row is drawn, but it may go on.
    evidence: The rules allow passes and end the game only by capture. The draw is our choice.
