name: Castle
designer: Martin Windischer
year: 2004
source: Castle, World of Abstract Games
played_on: hexagon of 30 cells
confirmed: true

pieces:
  h1: {symbol: "1", label: "1"}
  h2: {symbol: "2", label: "2"}
  h3: {symbol: "3", label: "3"}
  h4: {symbol: "4", label: "4"}
  h5: {symbol: "5", label: "5"}
  h6: {symbol: "6", label: "6"}
  h7: {symbol: "7", label: "7"}
  h8: {symbol: "8", label: "8"}
setup: {h1: rest}
moves: {stack: {piece: h1}}
end: survey
sides: {first: [constructive, const], second: [destructive, destr, dest]}

rules:
  - Every cell starts with one stone, and the constructive player moves first.
  - A turn takes the top stone of a stack, and puts it on an adjacent stack of the same size.
  - A lone stone may be taken only from the rim, or from beside two empty cells that touch.
  - When no move is left, the constructive player wins if there are three stacks of four, or one of
    five or more. Otherwise the destructive player wins.
notation_notes:
  - "`f6-e5` moves a stone. Letters and numbers both slant, and a1 to f6 is the middle row."
  - "Standard: the same. Diagrams give each stack's height."
rulings:
  - decision: The cells are named as above.
    evidence: "Inferred: the page shows no coordinates, and only so do its example's moves join
      stacks of one size."
