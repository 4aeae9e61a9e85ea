name: Crunching Y
designer: Bill Taylor and João Pedro Neto
year: 2013
source: Y, World of Abstract Games
played_on: triangle of side 16, pointing down
confirmed: true

board: triangle
size: 16
apex: down
turns: 23*
turn: [place*, crunch place]
restriction: line
moves: [place, crunch]
end: [{when: connect, edges: y}, full]
published: {turns: 3*, turn_rule: every turn that moves no line places three stones}
marks: some
examples: "p4, n8s3, n4v4: or p10:r8"
rule_names: {turn-parts: line-first}

rules:
  - A turn places three stones that are not in line, or moves a line and places one.
  - A line moves along itself by up to its own length. A friendly stone stops it.
  - It may run into a shorter enemy line, capturing the stones whose cells it enters, up to the
    difference of the two lengths.
  - Once it captures, it takes all that it can of that line, and then stops.
  - One chain that touches all three edges wins.
notation_notes:
  - "`p6` places a stone. `p10:r8` moves the line whose rearmost stone is p10 until its front is on
    r8. One colon says that it captures; several count the captures."
  - "Standard: `@p6`, `p10-r8:r8`."
rulings:
  - decision: No two stones of a turn may share a line of the board.
    evidence: The rules say only that the three are non-linear. The published match has just one
      such pair in its 13 turns of three stones.
  - decision: The opening turn places two stones, unless a table shows three, or `turns=3*` is
      given.
    evidence: The rules ask for three in every turn, but the published match opens with two and a
      placeholder.
  - decision: Empty cells crossed before a capture count towards the line's reach, and a capture
      that runs out of reach stops there.
    evidence: The rules limit every move to the line's length, and the match keeps to it. Letting
      the capture be cut short is our choice.
  - decision: A line of seven takes at most three stones from a line of four.
    evidence: The match's footnote speaks of four, but the cell that it names takes three.
  - decision: A line may start at any stone, and a lone stone is a line.
    evidence: Our choice; the rules set no least length.
