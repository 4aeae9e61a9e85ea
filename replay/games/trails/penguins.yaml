name: Penguins
designer: João Pedro Neto and Bill Taylor
year: 2009
source: Slime Trail, World of Abstract Games
played_on: hexagon of side 6, with one to three fish on each cell
confirmed: true

board: hexagon
size: 6
pieces:
  first: {shape: pawn}
  second: {shape: pawn}
  eaten: {symbol: ., shape: hole, colour: blue}
  one: {symbol: "-", printed: "1", label: "1", shape: text, colour: blue, solid: false}
  two: {symbol: "=", printed: "2", label: "2", shape: text, colour: blue, solid: false}
  three: {symbol: "#", printed: "3", label: "3", shape: text, colour: blue, solid: false}
setup:
  two: l1 i2 d3 p3 s4 d5 l5 i6 l7 r7 c8 f9 r9 m10 j11
  three: l3 g4 p5 f7 o8 j9
  one: rest
turns: 12*
passing: when stuck
moves:
  - place: {supply: $penguins, before_moving: true}
  - slide: {leaves: eaten}
effects:
  - collect: {points: {one: 1, two: 2, three: 3}}
limits:
  - zone: {moves: place, within: one, reason: a penguin is placed on a cell with one fish}
end: {when: stuck, both: true, most: points, called: fish, reason: no penguin can move}
options:
  side: {low: 3}
  penguins:
    default: 3
    low: 1
    high: 6
    help: penguins a side
    fitted: true
    published: each side places three penguins
    sign: placements
notation: ["{cell}", "{from}[-]{to}", "{from_column}{to}"]
examples: h8, hb8 or c4b5
rule_names: {zone: placing, source: line}

rules:
  - The first turn has one move, and every later turn two.
  - A player's first three moves each place a penguin on a cell with one fish.
  - After that a move slides a penguin along a line, neither over nor onto a penguin or an eaten
    cell. The cell that it leaves is eaten.
  - A penguin scores the fish of each cell that it lands on.
  - A player with no move passes. When neither can move, more fish win.
notation_notes:
  - "`j5` places and `j5l3` slides. Diagrams show one, two and three fish as `-`, `=` and `#`, and
    leave eaten cells blank."
  - "Standard: `@j5` and `j5-l3`. The set-up keys `two` and `three` list the cells with that many
    fish, in place of the published layout."
rulings:
  - decision: One penguin may make both moves of a turn.
    evidence: The rules do not forbid it, though the match never does it and a later variant without
      fish does forbid it.
  - decision: Equal catches draw.
    evidence: Our choice; the rules are silent.
