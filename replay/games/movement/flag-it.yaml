name: Flag It
designer: Bill Taylor
year: 2004
source: Flag Grid, World of Abstract Games
played_on: 13 by 13 squares
confirmed: true

board: square
columns: 13
rows: 13
pieces: {first: {colour: red}, second: {colour: green}}
setup: {first: c7 d6 e5 f4 g3 k12 l11, second: k7 j8 i9 h10 g11 c2 b3, flag: centre}
passing: when stuck
moves:
  - slide: {distance: line, over: own, captures: may, given: {loose_flag: ignored}}
  - slide:
      distance: line
      counting: any or flag
      over: own
      captures: may
      given: {loose_flag: counted}
effects: carry
end:
  - when: reach
    piece: flag
    zone: {first: j10, second: d4}
    reason: the flag is carried home
  - {when: wipe out, plays_on: true}
  - passes
options:
  loose_flag:
    default: ignored
    choices: [ignored, counted]
    help: whether the flag counts as a stone before it is taken
    fitted: true
published: {start: true}
notation:
  - "[{from}][{dash}]{to}{star}"
  - "{from}{dash}({to_row}|{to_column}){star}"
examples: d6-d7, h10-8, j8 or g7:g4*
legends: [{u: x, t: o, x: f}, {t: x, u: o, x: f}]  # the colours of the script diagrams
rule_names: {occupied: friend}

rules:
  - Each side has seven stones, five of them screening the enemy's base. Red opens and has the base
    j10; Green has d4. The flag starts in the centre.
  - A turn moves one stone along a row, column or diagonal, as many cells as there are stones on
    that whole line.
  - It may pass over friends but not enemies, and captures an enemy that it lands on.
  - A stone that lands on the flag, or on its carrier, carries it from then on.
  - Bringing the flag to your own base wins.
notation_notes:
  - "`d6-d7` moves and `e4:h7` captures; `*` says that the flag is taken. `h10-8` and `j8` leave out
    part of the move."
  - "Standard: `d6-d7`, and `e4-h7:h7` for a capture."
rulings:
  - decision: The loose flag neither counts nor blocks. The option loose_flag counts it.
    evidence: In the match c7 moves four cells along a row of four stones and the flag. No move
      passes over the loose flag.
  - decision: A player with no move passes, and two passes draw. A side with no stones loses, though
      the other may play on to bring the flag home.
    evidence: The rules are silent; this is our choice.
