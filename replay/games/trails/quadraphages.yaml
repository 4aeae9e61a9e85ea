name: Quadraphages
designer: Bill Taylor and João Pedro Neto
year: 2007
source: Quadraphages, World of Abstract Games
played_on: 9×9
confirmed: true

size: 9
pieces:
  first: {symbol: X, shape: king}
  second: {symbol: O, shape: king}
  mark: {side: both, symbol: xo, shape: token}
setup: {first: c1 g9, second: a7 i3}
either_opens: false
moves: [leap: {piece: stone, leaves: mark}, announce]
end: {when: stuck, most: stones, called: marked cells}
options: {size: {published: true}}
published: {start: true}

rules:
  - The stones start on c1 and g9 against a7 and i3, and move orthogonally.
  - A turn moves the player's stones by the opponent's number, announces a new number, and moves
    them by that. The first turn starts at the announcement.
  - A stone goes exactly that many cells along a line, and marks the cell that it leaves. It may
    cross marks and friendly stones but no opposing stone, and must land on an unmarked, empty cell.
  - A stone that can move must. A number must let one of the player's stones move, if any does.
  - When all the stones in succession have failed to move, the player with more marks wins.
notation_notes:
  - "`b1e1 h9e9 3 e9b9 ----` is a turn: two moves, the new number, and two more, with dashes for a
    stone that stays. Diagrams show stones as capitals and marks as small letters."
  - "Standard: `b1-e1 h9-e9 =3 e9-b9`. The set-up keys `P1` and `P2` give another start; a printed
    match's is inferred from where its stones first move."
rulings:
  - decision: Opposing stones block, as the rules say.
    evidence: The match crosses one twice; we report those moves and play on.
  - decision: The game stops after a whole turn of each player in which no stone moves. Its result
      stands, and may be claimed, as soon as no number would let any stone move.
    evidence: The rules do not say whether failing on one unlucky number is enough; we wait until
      each player has had the choice of number. No match is played out.
  - decision: Equal marks draw.
    evidence: Our choice; the rules are silent.
