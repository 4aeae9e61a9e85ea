name: Toils
designer: Bill Taylor
year: 2012
source: The Taylor-Neto Games, World of Abstract Games
played_on: 8×8
confirmed: true

board: square
size: 8
numbering: up
turns: 24*
restriction: group
short_turns: true
passing: free
end: {when: shapes, tie: first there}

rules:
  - The opening turn places up to two stones on empty cells, and later turns up to four.
  - The stones of one turn must end up in different orthogonal groups.
  - A group of exactly four stones is one of the shapes T, O, I, L and S.
  - The first player to have all five shapes wins.
  - Two passes in a row stop the game. Then more shapes win, or, on equal counts, whoever reached
    that count first.
notation_notes:
  - "`c6` places a stone, with row 1 at the bottom; `..` is a slot left unplayed. A side note lists
    the shapes that a player still has to make."
  - "Standard: `@c6`."
rulings:
  - decision: Mirror images are the same shape.
    evidence: The published notes credit both forms of L and of S.
  - decision: Only shapes that are standing count, so one can be spoilt.
    evidence: A scoring shape may touch no friendly stone. In Coy Lips, the twin game, Bill twice
      spoils a shape and builds it again.
  - decision: A turn may be left short.
    evidence: The second match ends on a turn of three.
  - decision: A full board stops the game, and a stop with no shapes is a draw.
    evidence: Our choice; no match reaches the tie-breaks.
