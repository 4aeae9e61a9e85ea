name: Tricouleur Hexxagon
titles: [Tricoleur Hexxagon]
designer: Bill Taylor
year: 2005
source: Tricouleur Hexxagon, World of Abstract Games
played_on: hexagon of side 9 with a hole of 7 cells
confirmed: true

board: hexagon
size: 9
hole: 2
pieces:
  A: {side: first, colour: red, shape: king, beats: b, removes: a}
  B: {side: first, colour: green, shape: king, beats: c, removes: b}
  C: {side: first, colour: blue, shape: king, beats: a, removes: c}
  a: {side: second, colour: red, beats: B, removes: A}
  b: {side: second, colour: green, beats: C, removes: B}
  c: {side: second, colour: blue, beats: A, removes: C}
setup:
  - {given: {layout: pictured}, A: i1 C5 m13, B: y9 G9 q17, C: e5 m5 i17,
     a: u5 e13 y17, b: q1 a9 i9, c: y1 u13 C13}
  - {given: {layout: played}, A: i1 C5 m13, B: e5 y9 i17, C: m5 G9 q17,
     a: u5 e13 y17, b: y1 i9 C13, c: q1 a9 u13}
unknown_start: true
turns: 134*
short_turns: true
passing: free
moves: [grow, jump]
effects: contact
end: {when: passes, most: stones, called: pieces}
options:
  side: {low: 4, high: 13, published: true}
  hole: {published: the board has a hole of seven cells}
  layout:
    default: pictured
    choices: [pictured, played]
    help: the starting position
    fitted: true
    published: the pieces start as pictured
    sign: later positions
published: {start: true}
notation: ["[{piece}]{cell}", "{from}[-]{to}"]
examples: k13, Ti5 or u13q13
marks: ignored
habits: running scores

rules:
  - Each side starts with three red (A), three green (B) and three blue (C) pieces.
  - A turn is up to four moves, after opening turns of one and three, or a pass.
  - A move grows a piece on an empty cell beside a friend of its type, or jumps a piece to an empty
    cell two away, over anything.
  - The piece that lands removes adjacent enemies of its own type, and turns adjacent enemies of the
    type that it beats into copies of itself. Red beats green, green beats blue, and blue beats red.
  - After two passes in a row, the side with more pieces wins.
notation_notes:
  - "`k13` grows, without saying which type; `u13q13` jumps; `9-12` is the running score. In
    diagrams the first side has capitals."
  - "Standard: `A@k13` and `u13-q13`, followed by `:cell` for each removal. The set-up keys are `A`,
    `B`, `C`, `a`, `b` and `c`; `start=unknown` refuses only what no start could allow."
rulings:
  - decision: The option layout picks the page's picture or the start that its match was played
      from, which is inferred. They differ in green and blue. The second is tried only for a record
      with running scores or a diagram.
    evidence: From the picture the match's scores fail from turn 8. From the inferred start its
      final diagram comes out exactly.
  - decision: A beaten piece changes both owner and type, and a piece may move twice in a turn.
    evidence: The match's final diagram bears out the first; no rule bars the second.
  - decision: A match on another board or from other cells, with no diagram of its start, is checked
      only for moves that no start could allow.
    evidence: No other set-up was published.
  - decision: A turn may stop short, and equal numbers of pieces draw.
    evidence: The rules list passing among the moves of a turn. They are silent on a tie.
