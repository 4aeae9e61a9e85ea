name: Hex Rampart
designer: Bill Taylor and João Pedro Neto, after Corey Clark
source: The Taylor-Neto Games, World of Abstract Games
played_on: hexagon of side 6
confirmed: true

board: hexagon
size: 6
setup: {first: "", second: ""}
either_opens: false
turns: 12*
passing: when stuck
moves: [place, remove: {group: true}]
limits: rampart
end: [wipe out, passes]
options:
  side: {low: 3}
  stones: {default: 6, low: 1, high: 30, help: stones that each player places first}
notation: "{cell}{marks}"
examples: c3 or A11
marks: ignored

rules:
  - Each player starts with six stones, none of which touches another stone.
  - A turn either drops two stones (one on the opening turn) on empty cells beside friendly stones,
    or removes one dead enemy group.
  - A group is dead if any one of its stones has no empty neighbour.
  - Only a player with no move may pass.
  - No goal was published. We take it that a player with no stones left loses.
notation_notes:
  - "`g2` drops a stone and `r9:` removes the group on r9. Lines such as `Initial Bill: f3 e8` give
    the set-up."
  - "Standard: `@g2` and `:r9`, followed by the rest of the group. The set-up is the tags `P1` and
    `P2`; without them, the record opens with the placements, one a turn."
rulings:
  - decision: One stone of a turn may lean on the other, in either written order.
    evidence: The second leans on the first at turns 3, 12 and 19 of the published match, and the
      first on the second at turns 15 and 16.
  - decision: Removal is optional, and a player may smother their own group.
    evidence: The match declines a removal four times, and turn 24 smothers the mover's group.
  - decision: Set-up stones may touch no stone of either side.
    evidence: The rules say so. The match's set-up has two enemy contacts and no friendly one, so
      the players may have meant friendly stones only; we report the contacts.
  - decision: A player with no stones left loses, and two passes in a row draw.
    evidence: "Our choice: no goal is published, and the match ends by resignation."
