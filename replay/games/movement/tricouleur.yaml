name: Tricouleur
designer: Bill Taylor
year: 2003
source: Tricouleur, World of Abstract Games
played_on: hexagon of side 8

board: hexagon
size: 8
pieces:
  R: {side: first, colour: red, shape: king, beats: w}
  W: {side: first, colour: white, shape: king, beats: b}
  B: {side: first, colour: blue, shape: king, beats: r}
  r: {side: second, colour: red, beats: W}
  w: {side: second, colour: white, beats: B}
  b: {side: second, colour: blue, beats: R}
setup:
  R: l3 m4 u8 w8 y8 h11
  W: n3 v9 x9 l11 k12 j13
  B: j3 k4 l5 w10 j11 i12
  r: v5 e8 g8 i8 q12 r13
  w: t3 s4 r5 f7 h7 p13
  b: u4 t5 g6 r11 s12 t13
passing: when stuck
moves: whistle
end: [wipe out, passes]
score: stones
options: {side: {low: 3, high: 13, published: true}}
published: {start: true}
marks: each
examples: "c3-c5 or c3-c7::"

rules:
  - Each side has six red, six white and six blue pieces. The first side's are marked.
  - A turn slides one piece along a line of empty cells, to end nearer to at least one enemy piece.
    Or it steps onto an adjacent enemy of any colour and captures it.
  - A slide whistles past the enemies beside its path that touch neither of its ends. Red captures
    white in this way, white captures blue, and blue captures red.
  - A player who can capture must, but may choose how.
  - A side with no pieces loses.
notation_notes:
  - No match was published. `e8-k8` or `e8k8` moves, and a colon marks each capture.
  - "Standard: `e8-k8`, followed by `:cell` for each capture. The set-up keys are `R`, `W` and `B`
    for the first side and `r`, `w` and `b` for the second."
rulings:
  - decision: Nearer means by the straight distance between the cells' centres.
    evidence: The page says geometrically, which we take to rule out counting steps.
  - decision: A player with no move passes, and two passes draw.
    evidence: The rules are silent; this is our choice.
