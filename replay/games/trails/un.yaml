name: Un
designer: João Pedro Neto
year: 2003
source: Un, World of Abstract Games
played_on: hexagon of side 5
confirmed: true

board: hexagon
size: 5
pieces:
  head: {symbol: x, colour: red, shape: ball}
  trail: {symbol: o, printed: "#", colour: green, shape: block}
setup: {given: {first_head: centre}, head: middle}
swap: true
swap_given: {first_head: dropped}
moves:
  - place: {piece: head, supply: 1, spelt: "@{}"}
  - slide: {piece: head, trail: trail}
end: {when: stuck, mover: loses, reason: no head can move}
options:
  side: {published: true}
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
  - The opener chooses the neutral stone's cell, and the opponent who slides first.
  - A turn slides the stone any distance in a straight line over empty cells. The cells that it
    leaves are closed for good.
  - A player who cannot slide loses.
notation_notes:
  - "`f2` is the cell where the stone stops. Diagrams show it as x and its trail as o."
  - "Standard: `@i5`, `i5-f2`, and `swap` to make the dropper slide first."
rulings:
  - decision: With `first_head=centre` the stone begins on the centre and the record opens with a
      slide. A record is read so where that fits it better.
    evidence: The sample match writes no drop, and its diagram has a trail from the centre to its
      first cell.
  - decision: The cell that a slide starts from is closed too.
    evidence: Every diagram on the page shows it so.
