name: Bipod
designer: Bill Taylor
year: 2004
source: Bipod, World of Abstract Games
played_on: trapezoid of six rows, with a white and a grey start stone on its long side of 16

pieces:
  white: {side: second, symbol: o, printed: w}
  grey: {side: second, symbol: q, printed: g, colour: grey}
auction: {most: $bid}
moves:
  - place: {piece: stone, by: first, spelt: "@{}", notation: "[B]{cell}"}
  - place: {name: white, piece: white, by: second, notation: "W{cell}"}
  - place: {name: grey, piece: grey, by: second, notation: "G{cell}"}
limits: {live bids: {given: {dead_cells: barred}}}
end: two paths
options:
  bid: {default: 1, low: 1, high: 9, help: the most stones in a turn before adoption, fitted: true}
  dead_cells: {default: allowed, choices: [allowed, barred], help: whether bids may be out of reach}
examples: k5, Wk5, Gk5 or adopt
sides: {first: blocker, second: runner}
rule_names: {side: colour}

rules:
  - The players take turns placing a black stone, until one adopts those stones instead and becomes
    Blocker. The other is Runner, and moves next.
  - From then on Blocker places a black stone, and Runner a white or a grey one.
  - Runner wins with two paths, one from each start stone in its colour, to any of the three short
    sides. Otherwise Blocker wins.
  - By agreement, a turn before the adoption may place several stones (`bid`), and may not use cells
    that Runner can no longer reach (`dead_cells=barred`).
notation_notes:
  - None was published. We read `k5` as a black stone, `Wk5` as white and `Gk5` as grey; a letter is
    half a cell wide, and rows count from the top.
  - "Standard: `@k5`, `white@k5`, `grey@k5`, `adopt`."
rulings:
  - decision: Blocker has won once a path is cut off, but play may go on until the board is full.
    evidence: The rules wait for a full board, which cannot change the result; the published example
      calls the game won long before.
  - decision: The two ends of the long side count as cells of the short sides.
    evidence: Our choice, as in Hex and Y.
  - decision: On a board of another size, the start stones stand a third of the way in.
    evidence: Inferred from the published board; the rules allow others without saying.
