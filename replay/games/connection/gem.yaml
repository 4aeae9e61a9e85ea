name: Gem
titles: [Gem-Y, Gem-EE]
designer: Bill Taylor
year: 2003
source: Gem, World of Abstract Games
played_on: five-sided hex board, with three sides of 8 and two of 15

board: pentagon
size: 8
restriction: none
end:
  - {when: connect, edges: any, count: 4, reason: a chain touches four sides}
  - {when: connect, edges: y, given: {goal: y}, reason: a chain joins a side to the two opposite}
  - when: connect
    edges: any
    count: 3
    chains: 2
    given: {goal: ee}
    reason: two chains touch three sides each
  - full
options:
  side: {published: "the board's short sides are 8 cells long"}
  goal:
    default: y
    choices: [y, ee]
    help: which of the twin games is played
    fitted: true
    titles: {Gem-Y: y, Gem-EE: ee}

rules:
  - A turn places one stone on an empty cell.
  - One chain that touches four of the five sides wins.
  - In Gem-Y (`goal=y`), so does a chain that joins a side to the two opposite it.
  - In Gem-EE (`goal=ee`), so do two chains that touch three sides each.
notation_notes:
  - "No coordinates were published. Ours are the archive's usual ones: a letter is half a cell wide,
    and rows count from the top."
  - "Standard: `@o8`."
rulings:
  - decision: A corner belongs to both of its sides.
    evidence: The published example threatens to join two sides at a corner.
  - decision: The sides opposite a side are the two that do not meet it.
    evidence: The rules do not define them; a pentagon has no other pair.
  - decision: There is no swap unless `swap=1` is given.
    evidence: The rules mention none.
