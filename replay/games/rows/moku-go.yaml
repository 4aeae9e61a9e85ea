name: Moku-Go
source: The Moku Family, World of Abstract Games
played_on: 15 by 15
confirmed: true

board: square
size: 15
effects:
  - liberty: {suicide: stays}
limits:
  - zone:
      outside: centre+2
      turn: 3
      reason: Black's second stone goes outside the central 5 by 5
end: [{when: row, length: 5}, full]
habits: windows

rules:
  - A turn places a stone. Enemy groups that it leaves with no liberty are captured, as in Go.
  - A stone may leave its own group with no liberty, and the group then stays on the board.
  - Black's second stone goes outside the central 5 by 5 points.
  - Five or more stones in a row, straight or diagonal, win.
notation_notes:
  - "`c3` places a stone, and `c3:` may mark a capture."
  - "Standard: `@c3`, followed by `:cell` for each capture."
rulings:
  - decision: A group that stays with no liberty is captured only once it has had one again and
      loses it.
    evidence: A capture is made by taking a last liberty. The match ends with such a stone on h9,
      beside which Black has just played without effect.
  - decision: There is no rule of ko.
    evidence: None is stated. The match retakes on h9 at once, but as a suicide that captures
      nothing.
  - decision: A full board with no winner is a draw.
    evidence: Our choice; the rules are silent.
