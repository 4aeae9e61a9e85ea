name: Gonnect
designer: João Pedro Neto
year: 2000
source: Gonnect, World of Abstract Games
played_on: Go board of 13 by 13
confirmed: true

board: square
size: 13
numbering: up
skip_i: true
surface: points
swap: true
effects: liberty
limits: ko
end:
  - {when: connect, edges: any opposite}
  - {when: stuck, mover: loses}

rules:
  - A turn places a stone. Enemy groups that it leaves with no liberty are captured, as in Go.
    Suicide is illegal, and so is retaking a ko at once.
  - Nobody may pass. After the opening stone, the second player may swap sides.
  - A chain that joins any two opposite edges wins. A player with no move loses.
notation_notes:
  - "`c3` places a stone. Row 1 is at the bottom, and the letters leave out i."
  - "Standard: `@c3`, followed by `:cell` for each capture."
rulings:
  - decision: Only the position before the last move may not be brought back.
    evidence: The rules defer to Go, and name no wider ban on repetition.
  - decision: The letters leave out i.
    evidence: The three sample matches use n on a board of 13, never use i, and only so reach their
      pictures.
