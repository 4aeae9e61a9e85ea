name: Sow and Reap
titles: [Sow & Reap]
designer: João Pedro Neto and Bill Taylor
year: 2011
source: The Taylor-Neto Games, World of Abstract Games
played_on: hexagon of side 7
confirmed: true

board: hexagon
size: 7
first_column: A
passing: when stuck
options: {side: {high: 7}}
notation: "{from}[ ]{sign}[ ]{to}{marks}"
examples: K1 > M3, M3...G9 or J6:K5

rules:
  - A turn sows or reaps.
  - Sowing empties a pile along a line, a stone on each cell from the next one on. A stone adds to a
    friendly pile and kills an enemy one.
  - Reaping gathers an unbroken line of friendly piles onto one of its ends.
  - A player wins by killing every enemy stone.
notation_notes:
  - "`K1 > M3` and `M3...G9` give the source and the last cell, with a colon after it for each pile
    killed. `J6:K5` sows one stone onto an enemy. Diagrams give one side's heights as digits and the
    other's as letters."
  - "Standard: `K1-M3=sow` and `M3-G9=reap`, followed by `:cell` for each kill. Another board needs
    the set-up tags `P1` and `P2`, listing piles as `K1:3`."
rulings:
  - decision: "The start is inferred: three triangles of six piles a side, round the rim."
    evidence: None is published. Of the symmetric choices of heights only this one replays the
      match; T4, S5, K13 and M13 rest on symmetry alone.
  - decision: The sign between the cells does not tell sowing from reaping; later play does.
    evidence: The match uses `>` and dots for both.
  - decision: Sowing kills whole piles, goes on past them, and must stay on the board.
    evidence: Every sowing in the match does so.
  - decision: A player with no move passes, and two passes in a row draw.
    evidence: Our choice; the rules are silent.
