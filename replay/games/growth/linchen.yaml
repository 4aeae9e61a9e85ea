name: Linchen
designer: João Pedro Neto
year: 2016
source: The Taylor-Neto Games, World of Abstract Games
played_on: 8×8 squares

size: 8
pieces: {mover: {side: both, shape: king}}
turns: 12*
passing: when stuck
moves:
  - place: {piece: stone, spelt: "F@{}"}
  - place: {piece: mover, spelt: "M@{}"}
  - slide or ayu
limits: {ko: {ever: true, moves: slide or ayu}}
end: {when: full, most: [stones, stones], called: pieces}
published: {turns: 2*}
rule_names: {ko: repetition}
notation: ["{piece}[@]{cell}", "{from}{sign}{to}{marks}"]
examples: Fc3, Mc3, c3-c6 or c3>d4

rules:
  - Pieces are feeders or movers. A group's size is its number of feeders.
  - "A turn is any two moves: dropping a piece on an empty cell, sliding a mover like a queen, or an
    ayu-move."
  - An ayu-move lifts a piece from a group that has a mover, and puts it beside the rest of that
    group, even if this splits the group.
  - A feeder's ayu-move may replace an enemy piece, unless that piece's group is bigger.
  - When the board is full, most pieces wins, then most feeders. Otherwise it is a draw.
notation_notes:
  - "`Fc3` and `Mc3` drop, `c3-c6` slides and `c3>d4` is an ayu-move. Only the `>` is the author's.
    Diagrams show feeders as x and o, and movers as X and O."
  - "Standard: `F@c3`, `M@c3`, `c3-c6` for either sort of move, and `c3-d4:d4` to capture."
rulings:
  - decision: The board is 8×8 and starts empty, groups connect orthogonally, and pieces of both
      kinds never run out.
    evidence: "Our choice: none of this is published, but queenwise slides imply squares."
  - decision: The opening turn has one move, unless the table or `turns=2*` gives it two. A turn's
      moves come one after the other, and one piece may make both.
    evidence: The rules make no exception for the opening, so the report notes a short one. The
      matches of the authors' other games of two moves a turn open with one.
  - decision: Slides cross and land on empty cells only.
    evidence: The rules give captures to ayu-moves alone.
  - decision: An ayu-move must end beside a piece that stays, so a lone piece has none. Sizes and
      the need for a mover are judged before lifting, and equals may attack.
    evidence: The rules bar only attacks on bigger groups; the rest is our choice.
  - decision: The game ends as soon as the board is full, even in the middle of a turn. Until then a
      drop is possible, so nobody passes.
    evidence: "Inferred: the published ending, that no isolated vacant cell is left, would hold on
      the empty board."
  - decision: No move may bring back an earlier arrangement of the pieces.
    evidence: "Our choice: otherwise a slide there and back would be a pass."
