name: Lisbon
designer: Bill Taylor and João Pedro Neto
year: 2004
source: Lisbon, World of Abstract Games
played_on: hexagon whose sides are alternately 9 and 8
confirmed: true

board: uneven hexagon
size: 8
turns: (1222)+2
restriction: group
short_turns: true
passing: free
end: [span, {when: loop, inside: other}, full, passes]
options:
  side: {published: "the board's sides are alternately 9 and 8 cells long"}

rules:
  - Turns place up to 1, 2, 2, 2, 3, 4, 4, 4, 5, 6, 6, 6 stones, and so on.
  - The stones of a turn must end up in different groups.
  - A group wins if it holds two edge cells that are as far apart round the perimeter as cells can
    be.
  - It wins if it holds three edge cells that cut the perimeter into arcs shorter than half of it.
  - It also wins if it surrounds an empty cell or an enemy stone.
notation_notes:
  - "No coordinates were published. Ours are the archive's usual ones: a letter is half a cell wide,
    and rows count from the top."
  - "Standard: `@p9`, `pass`."
rulings:
  - decision: Near-opposite cells are 22 steps apart, on a perimeter of 45.
    evidence: The rules say 21, but their picture of near-opposites shows 22. Their picture of
      three-cell patterns is on a regular hexagon of side 8, where it is 21.
  - decision: The sequence grows by two every four turns.
    evidence: The rules give twelve turns; the published match goes on 7, 8, 8, 8, 9, 10.
  - decision: A player may pass, and two passes in a row are a draw.
    evidence: The rules let a player leave moves unused and set no least number. The draw is our
      choice.
