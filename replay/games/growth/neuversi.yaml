name: NeuVersi
titles: [AdNeuVersi, Neu-Reversi, Neutral Mutator]
designer: Bill Taylor and João Pedro Neto
year: 2005
source: Neutral Mutator, sagme.blogspot.com, June 2005
played_on: 8 by 8 squares
confirmed: true

board: square
size: 8
diagonals: true
setup: {first: d4 e5, second: e4 d5}
turn: [place neutral, take take give]
passing: when stuck
moves:
  - place
  - place: {name: neutral, piece: neutral, spelt: "N@{}"}
  - flip: {name: take, piece: neutral, notation: "{cell}[,]{cell}"}
  - flip: {name: give, piece: own, into: neutral, spelt: "N^{}"}
effects:
  - custody: {flips: true, victims: enemy or neutral}
limits:
  - must capture: {moves: [place, take]}
  - near: {moves: neutral, piece: own or enemy, given: {neutrals: adjacent}}
  - whole turn
end: {when: stuck, both: true, most: stones}
options:
  neutrals:
    default: anywhere
    choices: [anywhere, adjacent]
    help: where a neutral stone goes
    titles: {AdNeuVersi: adjacent}
examples: e3 or c4f6

rules:
  - A turn places one of the mover's stones and then a neutral one.
  - Or it turns two neutral stones into the mover's, and then another of the mover's into a neutral
    one.
  - Each stone that becomes the mover's must trap a line against a friend, as in Reversi, and turns
    over all that it traps. Neutral stones are trapped as enemy ones are.
  - In AdNeuVersi (`neutrals=adjacent`), a neutral stone must be placed beside a stone of either
    player.
  - A player with no whole turn passes. When neither has one, more stones win.
notation_notes:
  - "`e7 g5` places a stone and a neutral. `f6g5 a11` takes over f6 and g5 and gives up a11.
    Diagrams show neutrals as `?`."
  - "Standard: `@e7 N@g5`, and `^f6 ^g5 N^a11`."
rulings:
  - decision: The first player starts on d4 and e5.
    evidence: "Inferred: only so does the match's first stone, e3, trap anything."
  - decision: Equal numbers draw.
    evidence: Our choice; the rules are silent.
