name: Hex Moku-Go
titles: [Moku-Go]
designer: Bill Taylor and João Pedro Neto
year: 2010
source: Moku-Go, sagme.blogspot.com, April 2010
played_on: hexagon of side 5
confirmed: true

board: hexagon
size: 5
effects: liberty
limits: ko
end: [{when: row, length: 5}, {when: stuck, mover: loses}]

rules:
  - A turn places a stone. Enemy groups that it leaves with no liberty are captured, as in Go.
    Suicide is illegal, and so is retaking a ko at once.
  - Nobody may pass.
  - Five stones in a row win.
notation_notes:
  - "`c3` places a stone, and `c3:` may mark a capture."
  - "Standard: `@c3`, followed by `:cell` for each capture."
rulings:
  - decision: The board is a hexagon of side 5.
    evidence: Inferred from the sample match. The post calls the game Moku-Go, as the site does
      another on squares.
  - decision: Only the position before the last move may not be brought back.
    evidence: The rules defer to Go, and name no wider ban on repetition.
  - decision: A longer row wins too, and a player with no move loses.
    evidence: Our choice; the rules are silent.
