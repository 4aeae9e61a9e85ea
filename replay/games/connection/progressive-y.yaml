name: Very Slowly Progressive Y
titles: [Progressive Y]
designer: Bill Taylor and João Pedro Neto
year: 2006
source: Very Slowly Progressive Y, sagme.blogspot.com, March 2006
played_on: triangle of side 11
confirmed: true

board: triangle
size: 11
turns: (1222)+2
restriction: group
short_turns: true
end: [{when: connect, edges: y}, full]
turns_per_row: 1

rules:
  - Turns place up to 1, 2, 2, 2, 3, 4, 4, 4, 5, 6, 6, 6 stones, and so on.
  - The stones of a turn must end in different groups.
  - One chain that touches all three edges wins.
notation_notes:
  - "`k7` places a stone. The table has one turn a row."
  - "Standard: `@k7`."
rulings:
  - decision: A turn may be left short.
    evidence: The match ends on turns of five and two stones, in place of seven and eight.
  - decision: The board has side 11.
    evidence: Inferred from the diagram.
