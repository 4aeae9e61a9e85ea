name: Four-Couleur
designer: Bill Taylor
year: 2012
source: Ataxx, World of Abstract Games
played_on: hexagon of side 7

board: hexagon
size: 7
pieces:
  first: {colour: white}
  second: {colour: black}
  B: {side: first, colour: white, beats: J}
  T: {side: first, colour: yellow, beats: N}
  J: {side: second, colour: blue, beats: T}
  N: {side: second, colour: black, beats: B}
setup: {B: g1 s5 m11, T: g5 y7 g13, J: a7 s1 s9, N: m3 g9 s13}
unknown_start: true
turns: 12*
passing: when stuck
moves: [grow, jump]
effects: contact
limits: once
end: [{when: wipe out, piece: a kind}, {when: passes, reason: neither player can move}]
score: stones
options: {side: {low: 3, high: 13}}
published: {turns: 2*}
notation: ["[{piece}]{cell}", "{from}[-]{to}"]
examples: k13, Ti5 or u13q13
marks: ignored

rules:
  - One side has the colours B and T, the other J and N, with three pieces of each (inferred). B
    beats J, J beats T, T beats N, and N beats B.
  - A turn is two moves by different pieces.
  - A move copies a piece onto an empty neighbour, or jumps it to an empty cell two away.
  - The piece that lands turns the adjacent pieces that it beats to its own colour.
  - Wiping out an enemy colour wins.
notation_notes:
  - "`Ti5` grows a T and `i5l4` jumps."
  - "Standard: `T@i5` and `i5-l4`. The set-up keys are `B`, `T`, `J` and `N`; `start=unknown`
    refuses only what no start could allow."
rulings:
  - decision: "Inferred: the start has B on g1, s5 and m11, T on g5, y7 and g13, J on a7, s1 and s9,
      and N on m3, g9 and s13."
    evidence: None was published. The match's opening needs most of these pieces, and symmetry gives
      the rest. Even with its slips mended, the match does not quite reach its diagram from this
      start.
  - decision: The second move is not made by the piece that just landed, nor by its parent if only
      one piece can have been that.
    evidence: Records do not name the parent of a growth.
  - decision: A player with no move passes, and two passes draw.
    evidence: The rules are silent; this is our choice.
  - decision: The opening turn has one move, unless the table or `turns=2*` gives it two.
    evidence: The match opens with one. The rules make no such exception, so the report notes it.
