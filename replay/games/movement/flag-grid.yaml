name: Flag Grid
designer: Bill Taylor
year: 2004
source: Flag Grid, World of Abstract Games
played_on: 9 by 9 squares
confirmed: true

board: square
columns: 9
rows: 9
numbering: up
pieces: {first: {colour: red}, second: {colour: green}}
setup: {first: a7 b8 c9 g1 h2 i3, second: a3 b2 c1 g9 h8 i7, flag: centre}
passing: when stuck
moves:
  - slide: {distance: row or column, over: own, captures: may, given: {loose_flag: ignored}}
  - slide:
      distance: row or column
      counting: any or flag
      over: own
      captures: may
      given: {loose_flag: counted}
effects: carry
end:
  - when: reach
    piece: flag
    zone: {first: a1 i9, second: a9 i1}
    reason: the flag is carried home
  - {when: wipe out, plays_on: true}
  - passes
options:
  loose_flag:
    default: ignored
    choices: [ignored, counted]
    help: whether the flag counts as a stone before it is taken
    published: the loose flag does not count
published: {start: true}
notation:
  - "[{from}][{dash}]{to}{star}"
  - "{from}{dash}({to_row}|{to_column}){star}"
examples: d6-d7, h10-8, j8 or g7:g4*
legends: [{u: x, t: o, x: f}, {t: x, u: o, x: f}]  # the colours of the script diagrams
rule_names: {occupied: friend}

rules:
  - "Each side has six stones and two corner bases: a1 and i9 for Red, who opens, and a9 and i1 for
    Green. The flag starts in the centre."
  - A turn moves one stone in any of eight directions, as many cells as there are stones in its row
    or as there are in its column.
  - It may pass over friends but not enemies, and captures an enemy that it lands on.
  - A stone that lands on the flag, or on its carrier, carries it from then on.
  - Bringing the flag to one of your own bases wins.
notation_notes:
  - "`d6-d7` moves and `e4:h7` captures; `*` says that the flag is taken. `h10-8` and `j8` leave out
    part of the move."
  - "Standard: `d6-d7`, and `e4-h7:h7` for a capture."
rulings:
  - decision: Either count serves for any direction.
    evidence: In the opening example i3 goes three cells up a column that holds one stone, from a
      row that holds three.
  - decision: The loose flag neither counts nor blocks. The option loose_flag counts it.
    evidence: The rules do not say, but the example has Red able to play e6-e5, which needs a column
      of one stone beside the flag.
  - decision: A player with no move passes, and two passes draw. A side with no stones loses, though
      the other may play on to bring the flag home.
    evidence: The rules are silent; this is our choice.
