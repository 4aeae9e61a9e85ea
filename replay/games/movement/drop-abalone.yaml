name: Drop Abalone
source: Abalone, World of Abstract Games
played_on: hexagon of side 5
confirmed: true

board: hexagon
size: 5
lettering: rising
passing: when stuck
moves:
  - place: {supply: $stones}
  - shove: {most: $longest}
end: [{when: total, of: captures, target: $goal}, passes]
options:
  stones: {default: 14, low: 1, high: 30, help: "each player's reserve"}
  goal: {default: 7, low: 1, high: 30, help: the captures that win}
  longest: {default: 9, low: 2, high: 9, help: the longest line that moves}
notation:
  - "{cell}"
  - "{from}[{from2}]{dash}{to}[{to2}][:{taken}]"
  - "{from_column}{from2}-{to_column}{to2}"
examples: "e5, f5f6-f7, f8f9-e7e8 or e4g6-h7:i8"

rules:
  - The board starts empty, and each player has 14 stones in reserve. A turn places one of them, or
    moves.
  - A line of stones moves one cell along itself, or one cell sideways onto empty cells.
  - Along itself it may push a shorter enemy line, if the cell beyond is empty or off the board. A
    stone that is pushed off is captured.
  - Seven captures win.
notation_notes:
  - "`f5f6-f7` gives a line's ends and a cell ahead; `:i8` names a stone pushed off. `f8f9-e7e8` and
    `hi6-gh5` go sideways. A letter names a line of cells that rises to the right."
  - "Standard: `@e5`; `f5-f7`, from the rearmost stone to where the front ends; `f8,f9-e8` sideways,
    with where the second end goes."
rulings:
  - decision: A line of any length may move, unless `longest=3` is given.
    evidence: Abalone's limit is three, and the variant's text does not lift it. Its one match moves
      lines of four, in turns 25 and 29, and reaches its diagram so.
  - decision: A player with no move passes, and two passes draw.
    evidence: Our choice; the rules are silent.
