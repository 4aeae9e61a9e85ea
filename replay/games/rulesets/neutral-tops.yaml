name: Neutral Tops
source: An untitled rule text, with no author or match; the name is ours
played_on: 6×6 squares

size: 6
numbering: up
passing: when stuck

rules:
  - Every cell starts with one neutral piece. Blue and White take turns to put a piece on a neutral
    one, four times each. A coin then decides who moves first.
  - A turn slides a whole stack that the player tops, along a rank or file, over occupied cells
    only, and onto a neutral top.
  - A player with no slide passes, and two passes in a row end the game.
  - The tallest stack wins, then the next tallest, and so on. If all are equal, the last mover wins.
notation_notes:
  - "`@c3` places and `c3-c6` slides. The coin is the set-up `first=P1` or `P2`."
rulings:
  - decision: The board is 6×6.
    evidence: "Our choice: the rule text does not say."
  - decision: Heights include neutral pieces, and only the players' own stacks are compared.
    evidence: A stack is its top piece's, and a landing merges it with the pile below.
  - decision: A pass does not count as the last move.
    evidence: The text has a player pass for want of a move, so a pass is not one.
