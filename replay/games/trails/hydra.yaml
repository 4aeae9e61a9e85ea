name: Hydra
designer: Bill Taylor and Richard Rognlie
year: 2004
source: Slime Trail, World of Abstract Games
played_on: hexagon of side 5
confirmed: true

board: hexagon
size: 5
pieces:
  head: {symbol: x, colour: red, shape: ball}
  trail: {symbol: o, printed: "#", colour: green, shape: block}
setup: {given: {first_head: centre}, head: middle}
moves:
  - place: {piece: head, supply: 1, spelt: "@{}"}
  - slide: {piece: head, trail: trail, splits: $heads}
end: {when: stuck, mover: loses, reason: no head can move}
options:
  heads: {default: 4, low: 1, high: 9, help: the most heads, fitted: true, sign: title}
  first_head:
    default: dropped
    choices: [centre, dropped]
    help: whether it starts on the centre or is dropped on the first turn
    fitted: true
notation: ["{cell}", "{from}[-]{to}", "{from_column}{to}"]
examples: h8, hb8 or c4b5
legends: [{o: x, x: o, "#": o}, {x: o, o: o, X: x, O: x}]
rule_names: {placing: drop, source: line}

rules:
  - The first turn drops a head on any cell.
  - The players agree on the most heads, as in the title `(3)`. Heads belong to nobody.
  - A turn slides one head along a line of empty cells. Every cell that it leaves or crosses is
    spent for good.
  - While there are fewer heads than agreed, a slide leaves a new head where it began.
  - A player who cannot move loses.
notation_notes:
  - "`h8` gives only where a head lands. `hb8` adds the column that it came from, and `c4b5` the
    whole cell. Diagrams show heads as x and the trail as o."
  - "Standard: `h2-h8`, and `@e5` for a dropped first head."
rulings:
  - decision: The first head is dropped, unless the option `first_head` puts it on the centre.
    evidence: The game is said to follow Medusa, but its match spends turn 1 on placing the head, as
      Un does.
  - decision: The last player to move wins.
    evidence: No goal is printed with the game. The page on Un calls that game Hydra with one head,
      and there a player with no move loses.
