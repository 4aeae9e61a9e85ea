name: Quintun
designer: Martin Windischer
year: 2003
source: Quintun, World of Abstract Games
played_on: hexagon of side 7, whose outer ring is for neutral stones of five colours
confirmed: true

board: hexagon
size: 7
pieces:
  A: {colour: red, label: A}
  B: {colour: green, label: B}
  C: {colour: purple, label: C}
  D: {colour: yellow, label: D}
  E: {colour: blue, label: E}
swap: true
moves:
  - place
  - place: {piece: A}
  - place: {piece: B}
  - place: {piece: C}
  - place: {piece: D}
  - place: {piece: E}
limits: ring
end: [colours, stuck]
options:
  side:
    low: 3
    high: 10
    published: the board has 7 to 10 cells along each side
    faithful: [7, 8, 9, 10]
  new_colour: {default: side, choices: [side, spaced], help: where a new colour goes, fitted: true}
published: {swap: false}

rules:
  - A turn places one of the mover's stones inside the ring, or neutral stones on it.
  - A new neutral colour comes as one stone, on a side that has none if there is such a side. With
    `new_colour=spaced`, it needs five empty cells each way instead.
  - Colours already there grow by two stones in all, and each must stay one block.
  - A group that touches four neutral colours wins, and so do two groups that touch three each.
notation_notes:
  - "`m5` places a stone, `Ai1` a neutral of colour A, and `Akm1` two, on k1 and m1. The opening
    cell written again is a swap."
  - "Standard: `@m5`, `A@i1`, `swap`. The colours are A to E."
rulings:
  - decision: The second player may swap sides after the opening turn.
    evidence: Inferred. The rules have no swap, but the published match opens `j4 j4`, and j4 ends
      in the second player's colour.
  - decision: Two winning groups may touch the same colour.
    evidence: The rules ask for disjoint sets of three, which with five colours must mean stones;
      and no stone of the ring can touch two groups.
  - decision: Neutral stones do not join groups.
    evidence: The rules ask for a group of the player's own stones.
  - decision: Neutrals that complete only the opponent's goal lose; completing both wins. With no
      move left, the game is drawn.
    evidence: Our choice; the rules are silent.
  - decision: The published match's result is taken from its table.
    evidence: The table has Black resign, but the caption of its picture has White resign.
