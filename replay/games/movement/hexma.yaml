name: Hexma
designer: Cameron Browne
year: 2003
source: Halma, World of Abstract Games
played_on: hexagon of side 6
confirmed: true

board: hexagon
size: 6
setup: {first: h11-n11 g10-o10 f9-p9, second: h1-n1 g2-o2 f3-p3}
passing: when stuck
moves:
  - step
  - hop: {chain: true}
end: [{when: connect, edges: [north, south]}, passes]
notation: "{from}[ ]-[ ]{to}"
examples: g10 - e8

rules:
  - Each side starts with 15 stones on its three home rows, clear of their ends.
  - A turn steps a stone to an empty neighbour, or makes a chain of hops, each over one adjacent
    stone of either side to the empty cell behind it. Nothing is captured.
  - A chain of a player's stones from the home edge to the far edge wins.
notation_notes:
  - "`g10 - e8` gives where a stone starts and ends."
  - "Standard: `g10-e8`."
rulings:
  - decision: The board has side 6, and 15 stones a side.
    evidence: The page pictures a board one cell narrower, with 12. The match's diagram has these,
      and its moves start from them.
  - decision: Stones move as in Chinese Checkers, and no rule forces them from home.
    evidence: The page calls the game a variant of that one, and leaves the choice of such a rule
      open.
  - decision: A player with no move passes, and two passes draw.
    evidence: Our choice; the rules are silent.
