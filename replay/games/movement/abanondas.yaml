name: Abanondas
designer: João Pedro Neto and Bill Taylor, after Robert Abbott's Epaminondas
year: 2006
source: Epaminondas, World of Abstract Games
played_on: 12 columns by 15 rows
confirmed: true

setup: {first: north+1, second: south+1}
forward: south
passing: when stuck
moves: march
end: [lead, {when: wipe out, plays_on: true}, passes]
notation: "{from}[.{from2}][ ](-|:)[ ]{to}{marks}"
examples: g1.g2 - g4 or j14 - k13:1
marks: each
turns_per_row: 2

rules:
  - Each side fills its two home rows (inferred), and the top side opens.
  - A phalanx is an unbroken line of one or more friends, in any of eight directions. A turn moves
    one phalanx.
  - It may advance along its line over empty cells, at most as far as it is long. Its head may stop
    on an enemy, and captures the enemy line that runs on from there, which must be shorter.
  - Or it steps one cell off its line, onto empty cells. A diagonal phalanx does so only along a row
    or column.
  - You win if your turn starts with more of your stones on the far row than the opponent has on
    yours.
notation_notes:
  - "`g1.g2 - g4` names the ends of a phalanx and where either of them goes; `:2` counts captures."
  - "Standard: `j14-k13` for one stone, and `g1,g2-g4`, where the second end goes to the target.
    That end is the head of an advance, or the later cell in a sidestep."
rulings:
  - decision: "Inferred: the board is the match's, not that of Epaminondas, and the armies fill two
      rows each."
    evidence: The variant is given no board or set-up. The match's 32 turns before its gap fit.
  - decision: A phalanx along a row or column may sidestep in any of the six other directions.
    evidence: The published sentence is garbled. The match sidesteps diagonally from turn 4 on.
  - decision: A player with no move passes, and two passes draw. A side with no stones loses, though
      the other may play on to the far row.
    evidence: The rules are silent; this is our choice.
