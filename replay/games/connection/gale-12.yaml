name: 12* Gale
titles: [Gale 12*]
designer: Bill Taylor and João Pedro Neto, after David Gale
year: 2015
source: The Taylor-Neto Games, World of Abstract Games
played_on: two interleaved grids of 6 by 7 posts
confirmed: true

board: posts
size: 6
turns: 12*
restriction: group
end: [connect, full]

rules:
  - A bridge joins two neighbouring posts of its owner, and bridges never cross.
  - The opening turn builds one bridge, and every later turn two.
  - The two bridges of a turn must end up in different groups.
  - One player wins by joining north to south, the other by joining east to west.
notation_notes:
  - "`f2` names the slot that the bridge fills. Diagrams draw the north-south side as x on dots, and
    the east-west side as o on commas."
  - "Standard: `@f2`."
rulings:
  - decision: Bridges that share a post are one group.
    evidence: The first match keeps to this in all 18 of its double turns.
  - decision: A home edge does not join groups, and takes no bridges along it.
    evidence: Our choice; no published turn tests it.
  - decision: Either side may open; the diagram shows which did.
    evidence: North-south opens the first match and east-west the second.
  - decision: The restriction holds unless `restriction=none` is given.
    evidence: The rules state it. The second match breaks it in 8 of 14 double turns, so it was
      probably played without it.
