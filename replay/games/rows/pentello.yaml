name: Pentello
designer: Bill Taylor and João Pedro Neto
year: 2009
source: The Moku Family, World of Abstract Games
played_on: unbounded square grid

board: unbounded
diagonals: true
swap: 3
restriction: none
effects:
  - custody: {length: 2, flips: true}
end: [{when: row, length: 6}, full]
notation: "({cell}{marks})..."
examples: "p6 or p8:"

rules:
  - One player sets out two black stones and a white one, and the other picks a colour.
  - Each turn then places one stone, White's first.
  - A stone that traps exactly two enemy stones against a friendly one turns them over.
  - Six or more stones in a row, straight or diagonal, win.
notation_notes:
  - "`k5` places a stone; flips are not written."
  - "Standard: `@k5`."
rulings:
  - decision: A stone flips every pair that it traps, and flipped stones flip no others.
    evidence: The rules name no exception. As printed, the published match flips two pairs in turn
      19 and misses its diagram; with turns 17 and 19 exchanged, it fits.
  - decision: "The three opening stones count as three turns: black, white, black. A swap may
      follow."
    evidence: One player chooses all three, but the records list them in turn, each under its
      colour.
  - decision: A colon must stand on a move that traps stones, but such a move need not have one.
    evidence: Marks are no part of the rules. The published Super-Pente match marks six of its ten
      capturing moves, and Pentello's marks no flip.
  - decision: The board is the part of the grid that a match's diagrams and moves cover.
    evidence: The matches were played without edges, each with its own letters and numbers.
