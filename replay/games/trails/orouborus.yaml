name: Orouborus
titles: [Ouroboros]
designer: João Pedro Neto
year: 2008
source: Slime Trail, World of Abstract Games
played_on: hexagon of side 5
confirmed: true

board: hexagon
size: 5
setup: {second: centre}
moves: worm
end:
  - {when: row, length: $row}
  - {when: stuck, mover: wins, reason: both ends are blocked}
options:
  row:
    default: 3
    low: 3
    high: 6
    help: the stones in a row that win
    fitted: true
    published: three in a row win
    sign: title

rules:
  - A turn moves both ends of the one worm, each to an empty neighbour, and colours the two cells
    for the mover.
  - "If one end is blocked, the other splits: both new ends grow from it."
  - Three stones of one colour in a row win.
  - If both ends are blocked, the player to move wins.
notation_notes:
  - "`nw.e` gives a direction for each end, always in the same order."
  - "Standard: `i5-h4/i5-k5`, with the ends in the order of the turn before; `i5-h4` where only one
    step is possible."
rulings:
  - decision: Both ends start on the centre, which holds a stone of the second player.
    evidence: "Inferred: no start is stated, and both diagrams of the match show it so."
  - decision: Where only one empty cell touches the ends, the turn is that one step.
    evidence: The rules put the split off until a player can make it.
  - decision: A row wins even if its move blocks both ends.
    evidence: Our choice; the row is made before the opponent's turn comes.
  - decision: A player who cannot move wins, whether the ends were blocked together or one after the
      other.
    evidence: The rules name only ends that are blocked together. Neto's blog has a variant in which
      the last mover wins instead; the catalogue's page is followed here.
  - decision: A longer `row` is tried only where a heading or note names one, as in `4 in a row`.
    evidence: The rules say three, so a match that plays on past a row is no sign of another rule.
