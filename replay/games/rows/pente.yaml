name: Pente
designer: Gary Gabrel
year: 1978
source: Pente, World of Abstract Games
played_on: 19 by 19

board: square
size: 19
diagonals: true
restriction: none
effects:
  - custody: {length: 2}
limits:
  - zone: {within: centre, turn: 1, action: 1, given: {opening: balanced}}
  - near:
      most: 0
      distance: 2
      turn: 3
      given: {opening: balanced}
      reason: Black's second stone must be at least three points from the centre
end:
  - {when: total, of: captures, unit: 2, target: 5, called: pairs captured}
  - {when: row, length: 5}
  - full
options:
  size: {low: 7}
  opening:
    default: balanced
    choices: [balanced, free]
    help: whether Black's start is restricted
    published: Black opens on the centre, and next plays at least three points from it
habits: windows

rules:
  - Each turn places one stone on an empty point.
  - Black opens on the centre, and puts the next black stone at least three points away.
  - A stone that traps exactly two enemy stones against a friendly one captures them, in every
    direction where it does so.
  - Five or more stones in a row win, and so do five captured pairs.
notation_notes:
  - "`j10` places a stone, and `j10:` marks a capture. The letter i is not skipped."
  - "Standard: `@j10`, or `@j10:k10:l10` with the captured stones."
rulings:
  - decision: A row wins at once, even if it is longer than five or open to a capture.
    evidence: The site's Moku page gives both as differences from Ninuki.
  - decision: A colon must stand on a move that traps stones, but such a move need not have one.
    evidence: Marks are no part of the rules. The published Super-Pente match marks six of its ten
      capturing moves, and Pentello's marks no flip.
  - decision: A full board with no winner is a draw.
    evidence: Our choice; the rules are silent.
