name: Galice
titles: [Alice Go]
designer: João Pedro Neto
year: 2002
source: Galice, World of Abstract Games
played_on: two boards of 7 by 7 points

surface: points
pieces: {first: {colour: white, symbol: o}, second: {colour: black, symbol: x}}
passing: free
moves: cross and drop
end: {when: passes, most: area}
notation: "[{from_column}]{to}{marks}"
examples: Ff6, C5 or F6:2
marks: each
sides: {first: white, second: black}

rules:
  - One player sets out three black and two white stones, the other picks a colour, and White moves
    first.
  - A turn swaps a friendly stone to the same point of the other board, which must be empty, and may
    then drop a stone on either board. Or it passes.
  - A player with no friendly stone to swap may swap an enemy one.
  - Groups without a liberty are captured as in Go, and suicide is allowed.
  - A ko may not be retaken at once, and the same swap may not be made twice in a row.
  - Some swap must stay possible.
  - After two passes in a row, the side with more stones and territory wins.
notation_notes:
  - One board has the columns a-g and the other A-G. `Ff6 C5` swaps F6 to f6 and drops on C5; `:2`
    counts captures.
  - "Standard: `F6-f6 @C5`, each followed by `:cell` for each capture. The set-up keys `black` and
    `white` hold the pie. The first player is the one who takes White."
rulings:
  - decision: Enemy groups die at once, but a swapped stone's own only when the turn ends.
    evidence: The page does not say. In the match's entry 36 a swap fills its group's last liberty,
      and the drop then saves the group by capturing.
  - decision: A stone that has just captured one stone may not be captured, alone, from that stone's
      point in the next turn, whatever the swaps have changed elsewhere.
    evidence: The page applies Go's ko. Every turn's swap changes both boards, so a ban on repeating
      the whole position would leave this ko free.
  - decision: The same swap twice in a row is a swap on the point that the previous turn swapped on.
      A player may swap a stone back on their own next turn.
    evidence: A stone that has crossed can only cross back, so a narrower reading would bar nothing.
      The match keeps the rule, but for an entry that is printed twice, and its entries 25 and 27
      take one stone across and back.
  - decision: No stone counts as dead at the end, there is no komi, and equal scores draw.
    evidence: The page says only Chinese scoring. Its match's 52-46 is the plain area of the
      diagram.
