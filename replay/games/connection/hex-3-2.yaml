name: 3/2 Hex
designer: Bill Taylor and João Pedro Neto
year: 2008
source: 3/2 Hex, sagme.blogspot.com, August 2008
played_on: strip of hexagons, 7 high
confirmed: true

board: strip
size: 18
rows: 7
lean: right
first_column: m
turns: (23)*
restriction: group
end:
  - {when: connect, by: first, edges: [north, south]}
  - {when: turn limit, turns: 39, winner: second, reason: 20 turns have not joined the edges}
  - {when: full, winner: second}

rules:
  - The Connector places two stones a turn, and the Preventer three. The stones of a turn must end
    in different groups.
  - The Connector wins by joining the two edges of the strip within 20 turns, and otherwise loses.
notation_notes:
  - "`H3` places a stone. A letter is half a cell wide, and the capitals follow z."
  - "Standard: `@H3`."
rulings:
  - decision: The strip is as long as the diagram shows it, usually 18 cells.
    evidence: The rules give it no ends. The match stays within those 18.
  - decision: The 20 turns are the Connector's, who opens.
    evidence: The table numbers a row for each, and the Connector has its first column.
