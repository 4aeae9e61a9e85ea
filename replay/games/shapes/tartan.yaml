name: Tartan
designer: Bill Taylor
year: 2012
source: The Taylor-Neto Games, World of Abstract Games
played_on: hexagon of side 4
confirmed: true

board: hexagon
size: 4
passing: free
options:
  side: {high: 8}
  opener: {default: JN, choices: [JN, BT], help: the first player's colours, fitted: true}
notation: "{from}-{to}[ ][{letters}]{marks}"
examples: "f5-h5 or c4-a4 TBN:"

rules:
  - One player has dominoes coloured J and N, the other dominoes coloured B and T.
  - A turn passes or lays a domino, so that no two touching cells have the same colour.
  - An empty cell that touches exactly three colours takes the fourth at once, which may force more.
    Where the order matters, the mover chooses it.
  - "Three contests are scored: (a) unfillable cells made, (b) cells in one's colours, and (c)
    colourings forced. Winning two of them wins the game."
notation_notes:
  - "`c4-a4 TBN:` lays J or B on the first cell and N or T on the second. It has a letter for each
    forced colouring and a colon for each newly unfillable cell. Diagrams draw forced cells in
    capitals."
  - "Standard: `B@c4/T@a4`. Where the order matters, the forced cells follow: `+e4+d5`."
rulings:
  - decision: A cell is unfillable if it touches four colours or lies in a pocket where no domino
      fits. The mover gets the credit.
    evidence: This gives the printed colons on turns 1 to 7 of the published match.
  - decision: A forced cell counts for the mover in (c) and for its colour's owner in (b).
    evidence: The printed totals follow this, but for one colouring that the players missed.
  - decision: A cell with no empty neighbour is still coloured.
    evidence: The match does so at l5.
  - decision: The game ends when no domino fits or after two passes. With no majority it is a draw.
    evidence: The match ends once no domino fits. The rules give no tie-break.
