name: Squirm
designer: Bill Taylor and João Pedro Neto
year: 2011
source: A post by Bill Taylor to rec.games.combinatorial, 10 July 2011
played_on: hexagon of side 5
confirmed: true

board: hexagon
size: 5
first_column: b
turns: 12*
restriction: group
short_turns: true
passing: free
end: {when: passes, most: snakes}

rules:
  - The opening turn places one stone. Each later turn places one or two, which must end in
    different groups, or passes.
  - A snake is a group in which every stone touches one friend or two.
  - After two passes in a row, the longest snake wins; between equals the next longest decides, and
    so on.
notation_notes:
  - "`g4` places a stone. The letters start at b."
  - "Standard: `@g4`, `pass`."
rulings:
  - decision: A closed ring counts as a snake, and a lone stone does not.
    evidence: That follows from the definition, though the post's commentary likens a snake to a
      straight line.
  - decision: Snakes that are equal throughout draw.
    evidence: Our choice; the rules are silent.
