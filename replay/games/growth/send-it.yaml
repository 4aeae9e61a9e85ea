name: Send It
designer: João Pedro Neto
year: 2004
source: Send It, World of Abstract Games
played_on: hexagon of side 8, or 13 by 13 squares
confirmed: true

setup:
  - {given: {board: hexagon}, first: star2 star4 star6, second: star1 star3 star5}
  - {first: star1 star3, second: star2 star4}
turns: 134*
short_turns: true
passing: free
moves: [place, push]
effects: liberty
limits: sent
end: {when: passes, most: area}
published: {start: true}
turns_per_row: 2

rules:
  - Each side starts with three stones on the hexagon, or two on the square.
  - A turn drops up to four stones, after opening turns of one and three, or passes.
  - Each drop needs a clear line to a friend, which may have been dropped just before. No two drops
    of a turn may be in one group.
  - Groups left without a liberty are captured, the enemy's first.
  - On the square board only, a drop may fall on a lone enemy stone that has one liberty, and pushes
    it there.
  - After two passes in a row, the side with more stones and controlled cells wins.
notation_notes:
  - "Cells may be packed: `gw10` is g10 and w10, `m26` is m2 and m6, and `b8.12` is b8 and b12.
    `s12:1` and `j2:` capture. A push is written as a drop. A turn's drops may be listed in any
    order."
  - "Standard: `@s12`, followed by `:cell` for each capture, and `f9-f8+f9` for a push, in the order
    of play. The mover's own stones that a push smothers are not listed."
rulings:
  - decision: The opener starts on t3, e8 and t13.
    evidence: The set-up picture gives those cells to White, but the example and the match give them
      to Black, who opens.
  - decision: Captures follow each drop at once, and there is no ko rule. A drop may not leave its
      own group without a liberty.
    evidence: "Drops are said to be sequential, and repetition is not mentioned. Nor is suicide:
      barring it is our choice, since the page calls the game a restricted Go."
  - decision: A pushed stone can take the last liberty of the mover's other groups, which are then
      captured.
    evidence: The rule of capture speaks of any group, not only the enemy's.
  - decision: A printed turn is legal if some order of its drops is.
    evidence: The players pack cells by row and column, and in turn 24 of the first match e4 is
      listed before g6, which gives it its line.
  - decision: A side controls the empty regions that touch only its stones, and no stone counts as
      dead. The players' final counts are not checked.
    evidence: The opponent can never see into such a region. Both matches stop before the dead
      stones are taken, so their counts rest on judgement.
  - decision: Equal areas draw.
    evidence: Our choice; the rules are silent.
