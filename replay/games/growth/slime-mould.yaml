name: Slime Mould
titles: [Slime Mold]
designer: João Pedro Neto and Bill Taylor
year: 2009
source: The Taylor-Neto Games, World of Abstract Games
played_on: hexagon of side 9
confirmed: true

board: hexagon
size: 9
setup:
  first: u1 g3 l4 z6 c7 l8 A9 c11 m11 z12 q13 l14 g15 u17
  second: m1 A3 v4 q5 h6 E7 v8 g9 u11 E11 h12 v14 A15 m17
either_opens: false
turns: 24*
short_turns: true
passing: free
moves: step or bud
end: [wipe out, {when: passes, plays_on: true}]
score: stones
options: {side: {low: 3, published: true}}
marks: each
turns_per_row: 1

rules:
  - A player wins by killing every enemy stone.
  - Each side starts with 14 scattered stones. A turn is up to four moves, one after another; the
    opening turn is up to two.
  - A lone stone steps to an empty neighbour.
  - "A stone in a group of N > 1 buds: it dies, and two new stones land exactly N cells away along
    straight lines, never on a friend."
  - A stone that lands kills every enemy stone under it or beside it.
  - No group moves twice in a turn.
notation_notes:
  - "`m9l10` steps; `p12` and `hi13` leave out all or part of the source. `z12<D12:x14::` buds, with
    a colon for each kill (`:4` is four). `k15:l16` is a step that kills. A closing `b10` is the
    lead in stones of the player with that initial."
  - "Standard: `m9-l10` and `z12-x14,D12`, followed by `:cell` for each kill. Another board needs
    the set-up tags `P1` and `P2`."
rulings:
  - decision: The second side starts on v8 and u11, not on u7 and v10 as the page draws it.
    evidence: Neither match replays from the drawn set-up. Three pairs of cells fit both, and only
      this one mirrors the first side's l8 and m11.
  - decision: A bud needs two different landings on the board, and flies over any stones.
    evidence: All 115 published buds have two landings, and many pass over stones.
  - decision: Kills take the touched stones only, not their groups, and steps kill too.
    evidence: The capture marks and diagrams of both matches agree.
  - decision: A group that a landing joins has moved, and so has what is left of a split group.
    evidence: This is the rule as written. The second match breaks it on four turns.
  - decision: A turn may be left short, or passed.
    evidence: The rules say up to four moves. The second match has short turns 29, 31 and 35.
  - decision: A side with no stones loses. A match that stops after two passes in a row is drawn,
      but it may go on.
    evidence: The page gives the aim as eating the opponent. The draw is our choice.
