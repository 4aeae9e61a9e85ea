name: Hex-Gonnect
designer: João Pedro Neto
source: Gonnect, World of Abstract Games
played_on: hexagon of side 7
confirmed: true

board: hexagon
size: 7
lettering: rising
effects: liberty
limits:
  - ko
  - zone: {outside: centre+2, turn: 1, reason: the first stone may not go on the 19 central cells}
end:
  - {when: connect, edges: y}
  - {when: stuck, mover: loses}

rules:
  - A turn places a stone. Enemy groups that it leaves with no liberty are captured, as in Go.
    Suicide is illegal, and so is retaking a ko at once.
  - Nobody may pass. The first stone may not go on the 19 central cells.
  - A chain that joins three edges, no two of them adjacent, wins. A player with no move loses.
notation_notes:
  - "`d4` places a stone. A letter names a line of cells that rises to the right."
  - "Standard: `@c3`, followed by `:cell` for each capture."
rulings:
  - decision: Only the position before the last move may not be brought back.
    evidence: The rules defer to Go, and name no wider ban on repetition.
  - decision: There is no swap, and a corner belongs to both its edges.
    evidence: The match's heading balances the game by its ban on the centre instead. The corners
      are our choice, as in Y.
