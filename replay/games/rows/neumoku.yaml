name: Neumoku
designer: Bill Taylor and João Pedro Neto
year: 2004
source: The Moku Family, World of Abstract Games
played_on: unbounded square grid
confirmed: true

board: unbounded
diagonals: true
swap: 3
restriction: none
turn: [place neutral, take take give]
moves:
  - place
  - place: {name: neutral, piece: neutral, spelt: "N@{}"}
  - flip: {name: take, piece: neutral, notation: "{cell}[,]{cell}"}
  - flip: {name: give, piece: own, into: neutral, spelt: "N^{}"}
limits:
  - whole turn: {moves: take, reason: "an exchange needs two neutral stones and one of the mover's"}
end: [{when: row, length: 5, overlines: void}, full]
examples: n3 or n4p2
rule_names: {whole-turn: exchange}

rules:
  - A turn places one of the mover's stones and then a neutral stone.
  - Or it turns two neutral stones into the mover's, and then another of the mover's into a neutral
    one.
  - The second player may swap sides after the third turn.
  - Exactly five stones in a row, straight or diagonal, win.
notation_notes:
  - "`n3 m5` places a stone and a neutral. `n4p2 o2` takes over n4 and p2 and gives up o2."
  - "Standard: `@n3 N@m5`, and `^n4 ^p2 N^o2`."
rulings:
  - decision: The stone given up is not one of the two just taken over.
    evidence: The rules ask for another stone, and all of the published exchanges use one.
  - decision: A row counts as it stands when the turn is over.
    evidence: Our choice.
  - decision: A row of six or more does not win.
    evidence: The rules defer to Gomoku, and the site's Gomoku says so.
  - decision: The board is the part of the grid that a match's diagrams and moves cover.
    evidence: The matches were played without edges, each with its own letters and numbers.
