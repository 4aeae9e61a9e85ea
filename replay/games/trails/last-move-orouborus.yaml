name: Last-Move Orouborus
designer: João Pedro Neto
year: 2008
source: Orouborus, sagme.blogspot.com, December 2008
played_on: hexagon of side 5

board: hexagon
size: 5
setup: {second: centre}
moves: worm
end:
  - {when: row, length: 3}
  - {when: stuck, mover: loses, reason: both ends are blocked}
habits: northern end first

rules:
  - A turn moves both ends of the one worm, each to an empty neighbour, and colours the two cells
    for the mover.
  - "If one end is blocked, the other splits: both new ends grow from it."
  - Three stones of one colour in a row win.
  - If both ends are blocked, the last player to move wins.
notation_notes:
  - "`nw.e` gives a direction for each end, the more northerly first, or in one row the more
    westerly."
  - "Standard: `i5-h4/i5-k5`, with the ends in the order of the turn before; `i5-h4` where only one
    step is possible."
unchecked:
  - the rule that a player makes the opponent's only safe step at one end, and then another of their
    own
rulings:
  - decision: The board and the start are those of Orouborus.
    evidence: The post states neither. Its diagram is of that board, but has twice as many stones as
      its moves could place, so the sample match confirms nothing.
