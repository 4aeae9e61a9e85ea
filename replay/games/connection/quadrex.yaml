name: Quadrex
designer: Bill Taylor
year: 2007
source: Quadrex, World of Abstract Games
played_on: Go board of 19 by 19
confirmed: true

board: square
size: 19
surface: points
swap: true
restriction: none
effects: fill
end: [{when: connect, opener: east-west}, full]
options: {size: {published: true}}
examples: e4 or f16+-+

rules:
  - A turn places one stone on an empty point.
  - Whenever a small square holds two like stones on a diagonal and one of the other colour, its
    fourth point is filled in the colour of the pair. Fills set off others.
  - After the opening stone, the second player may swap sides instead of placing.
  - One player wins by joining east to west with an orthogonal chain, the other by joining north to
    south.
notation_notes:
  - "`f16+-+` places a stone, with a `+` for each point filled for the mover and a `-` for each
    filled for the opponent. A record may do without signs altogether."
  - "Standard: `@f16`, `swap`. Fills are not written."
rulings:
  - decision: The first player joins east to west, unless the columns are labelled H and V the other
      way round, or only the other way fits the record.
    evidence: The rules leave it open, and the sample match labels its opener H.
  - decision: A point that both colours could fill goes to the square that the chain reaction
      reaches first. A full board with no chain is then a draw.
    evidence: Our choice; the rules are silent, and it does not arise in the sample match.
  - decision: A record with no signs at all is filled just the same. In one that has any, every fill
      must have its sign.
    evidence: The signs are no part of the rules. The sample match marks every fill.
  - decision: A chain that a fill completes wins for its owner, whoever moved.
    evidence: Our choice; the two sides cannot both have one.
