name: Dagger Gomoku
titles: [Stiletto]
designer: Bill Taylor and João Pedro Neto
year: 2003
source: Stiletto, World of Abstract Games
played_on: 19 by 19
confirmed: true

size: 19
diagonals: true
numbering: up
turn: place place?
restriction: none
limits: dagger
end: [{when: row, length: 5, overlines: void}, full]
options: {size: {low: 5}}

rules:
  - Each turn places one stone, and exactly five in a row win.
  - Whoever holds the dagger may place two stones, and then hands it over. White has it first.
  - The dagger's two stones may not turn three stones into a five.
  - Nobody uses the dagger twice running, except to fend off an immediate loss.
notation_notes:
  - "`n9` places a stone; two in a turn use the dagger. Rows count from the bottom."
  - "Standard: `@n9`."
rulings:
  - decision: Twice running means in two successive turns of the same player.
    evidence: The published match uses the dagger in turns 28, 29 and 30, and its notes explain the
      waiting moves 37 and 41 by this rule.
  - decision: A loss is immediate if the opponent could make five with one stone, and the dagger
      fends it off by taking such a point.
    evidence: Inferred from turn 30 of that match, which blocks both ends of an open four.
  - decision: A row of six or more does not win.
    evidence: The rules defer to Gomoku, and the site's Gomoku says so.
  - decision: A full board with no winner is a draw.
    evidence: Our choice; the rules are silent.
