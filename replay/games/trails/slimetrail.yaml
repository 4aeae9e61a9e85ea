name: Slimetrail
titles: [Square Slime Trail]
designer: Bill Taylor
year: 1992
source: Slime Trail, World of Abstract Games
played_on: 10×10 rhombus of hexagons, or a square
confirmed: true

pieces:
  first: {colour: green}
  second: {colour: red}
  head: {symbol: o, colour: white}
  trail: {symbol: x, colour: black}
setup: {head: ""}
moves: {step: {piece: head, leaves: trail}}
limits: way out
end: [reach, stuck]
options:
  grid: {default: hex, choices: [hex, square], help: the shape of the cells, fitted: true}
  size: {default: 10, low: 4, high: 26, help: cells along each side, fitted: true}
published: {start: true}
notation: "{direction}"
examples: e or nw

rules:
  - "Each player has a goal corner: Green, who starts, on the right of the rhombus or the bottom
    left of the square, and Red opposite."
  - A turn moves the one head to an empty neighbour, and spends the cell that it leaves. On the
    square, diagonal cells are neighbours.
  - A move must leave the head a way to at least one goal.
  - When the head enters a goal, that goal's owner wins, whoever moved it.
notation_notes:
  - "`e` and `nw` give the direction of a step."
  - "Standard: `i10-k10`."
rulings:
  - decision: The head starts on the line between the goals, next to its middle and nearer to Red's
      goal. The set-up key `head` names another cell.
    evidence: All three boards on the page show it there.
  - decision: A stuck head is a tie, but only an illegal move can lead to one.
    evidence: The rules call a stuck head a tie, but also forbid any move that cuts it off from both
      goals.
