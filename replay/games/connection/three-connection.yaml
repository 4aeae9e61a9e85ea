name: 3-Connection
designer: Bill Taylor and João Pedro Neto
year: 2016
source: Hex, World of Abstract Games
played_on: Y of side 6, Gale of 3 by 4 posts, and Hex of 5 by 5
confirmed: true

turns: 12*
published: {turns: 2*, turn_rule: every turn makes two moves}

rules:
  - Games of Y, Gale and Hex are played at once, and whoever wins two of them wins.
  - The opening turn makes one move, and every later turn two, in different games.
  - Until one game is won, a player may not use the same pair in two turns running.
notation_notes:
  - "`Yf5`, `Gc4` and `Hg4` name the game and then the cell. Gale's letters start at its first
    column of slots, and Hex's rows at 2."
  - "Standard: `@Yf5`."
rulings:
  - decision: The pair that may not be repeated is the player's own, not the opponent's.
    evidence: The published match answers Gale and Y with Y and Gale in its third turn.
  - decision: The opening turn makes one move, unless a table shows two, or `turns=2*` is given.
    evidence: The rules ask for two in every turn, but the published match opens with one and a
      placeholder.
  - decision: A pair may be repeated only if a game was won before the turn began.
    evidence: "Our choice: the exception is for when no other pair is left."
  - decision: The first player joins north to south in both Gale and Hex, unless only the other way
      fits the record.
    evidence: The published diagrams label their edges so.
  - decision: A game that is won takes no more moves; with one left, a turn makes one move.
    evidence: Our choice; the two moves of a turn must be in different games.
  - decision: The three games are always these, though their sizes may vary.
    evidence: The rules allow others, but name none.
