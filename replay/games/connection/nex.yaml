name: Nex
titles: [Neux, Neutral Mutator]
designer: João Pedro Neto
year: 2005
source: Neutral Mutator, sagme.blogspot.com, June 2005
played_on: rhombus of 11 by 11 hexagons
confirmed: true

board: rhombus
size: 11
lettering: falling
turn: [place neutral, take take give]
passing: when stuck
moves:
  - place
  - place: {name: neutral, piece: neutral, spelt: "N@{}"}
  - flip: {name: take, piece: neutral, notation: "{cell}[,]{cell}"}
  - flip: {name: give, piece: own, into: neutral, spelt: "N^{}"}
limits: whole turn
end: [connect, passes]
examples: e7 or f6g5
legends: [{v: x, h: o}, {h: x, v: o}]

rules:
  - A turn places one of the mover's stones and then a neutral one.
  - Or it turns two neutral stones into the mover's, and then another of the mover's into a neutral
    one.
  - Each player owns two opposite edges, and wins by joining them with one chain. Neutral stones are
    no part of one.
notation_notes:
  - "`e7 g5` places a stone and a neutral. `f6g5 a11` takes over f6 and g5 and gives up a11.
    Diagrams show neutrals as `?`."
  - "Standard: `@e7 N@g5`, and `^f6 ^g5 N^a11`."
rulings:
  - decision: A turn must be played whole, and a chain counts as it stands after it.
    evidence: In the NeuY match, with one cell left, the loser has to exchange, and a chain made
      halfway does not win.
  - decision: A player with no whole turn passes, and two passes draw.
    evidence: Our choice. The post alludes to rules for the last cells, which we do not have.
