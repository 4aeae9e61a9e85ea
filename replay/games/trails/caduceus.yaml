name: Caduceus
designer: Bill Taylor
year: 2009
source: Slime Trail, World of Abstract Games
played_on: 8×8
confirmed: true

size: 8
turns: 12*
options:
  corners: {default: ne-sw, choices: [ne-sw, nw-se], help: the first player's, fitted: true}
  extremes:
    default: apart
    choices: [apart, free]
    help: a snake's head and tail
    published: a snake's head may not come beside its tail
notation: "{first}{second}"
examples: ws or ee

rules:
  - Each player has two snakes, which start as single stones in opposite corners.
  - The first turn moves one snake, and every later turn both.
  - A move removes a snake's tail and adds two stones at its head, each an orthogonal step onto an
    empty cell.
  - After its second move, a snake's head may not end up beside its tail.
  - A player who cannot complete a turn loses.
notation_notes:
  - "`ws` gives the two steps, with north at the top. Diagrams show heads as capitals, and may join
    a snake's stones with `-` or `_`."
  - "Standard: `h1-g1>g2` gives the old head and the two new stones."
rulings:
  - decision: Either diagonal may be the first player's; the option `corners` says which.
    evidence: The rules do not say, and the two matches differ.
  - decision: A turn lists the snakes in the order of the turn before, unless its first move is
      illegal that way. With the option `order` free, later play and diagrams decide.
    evidence: Both matches keep a column for each snake, but the second changes them over in its
      last turn.
  - decision: Head and tail are kept apart unless `extremes=free` is given.
    evidence: The rules say so, but neither match bears it out. The first breaks it as printed, on
      turn 5; as we correct that turn, it plays and ends alike with the rule or without. The second
      breaks it on turns 7, 11, 14 and 19 and plays on, so it was probably played without the rule.
  - decision: Snakes that touch stay separate, and the tail goes before the head grows.
    evidence: In turns 13 and 14 of the second match a player's snakes touch. The rule names the
      tail first.
