name: Coy Lips
designer: Bill Taylor
year: 2014
source: The Taylor-Neto Games, World of Abstract Games
played_on: hexagon of side 7
confirmed: true

board: hexagon
size: 7
turns: 24*
restriction: group
short_turns: true
passing: free
end: {when: shapes, tie: last ahead}

rules:
  - The opening turn places up to two stones on empty cells, and later turns up to four.
  - The stones of one turn must end up in different groups.
  - "A group of exactly four stones is one of seven shapes: C (arch), O (rhombus), Y (propeller), L
    (bent bar), I (bar), P (pistol) and S (wave)."
  - The first player to have all seven shapes wins.
  - Two passes in a row stop the game. Then more shapes win, or, on equal counts, whoever was last
    ahead.
notation_notes:
  - "`h2` places a stone; `--` is a slot left unplayed. A side note lists the shapes that a player
    still has to make."
  - "Standard: `@h2`."
rulings:
  - decision: The letters name the shapes that they look like.
    evidence: The second match's notes fix Y and the pair P and S; the rest go by appearance.
  - decision: Stones joined through other stones are in one group.
    evidence: The miai that ends the second match depends on it.
  - decision: Only shapes that are standing count, so one can be spoilt.
    evidence: Bill spoils one in each match and builds it again. No result depends on this.
  - decision: Mirror images are the same shape, and a turn may be left short.
    evidence: Both hold in the published matches of Toils, the twin game.
  - decision: A full board stops the game, and a stop with no shapes is a draw.
    evidence: Our choice; no match reaches the tie-breaks.
