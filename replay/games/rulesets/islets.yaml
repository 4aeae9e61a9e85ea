name: Islets
source: An untitled rule text, with no author or match; the name is ours
played_on: 7×7 dots

options:
  dots: {default: 7, low: 2, high: 26, help: dots along each side}
  komi: {default: 7, high: 99, help: points added to P2's score, published: P2 adds 7 points}

rules:
  - A turn draws a side of a cell, or its one diagonal, outside claimed territory. No dot may have
    more than three lines.
  - A line that seals off a pocket claims it as an islet, and the same player draws again. No line
    may seal off a lone triangle.
  - An islet scores the dots on its boundary, less three. P2 adds a komi of 7.
  - When no line can be drawn, the higher score wins.
notation_notes:
  - "`a1-b1` or `a1-b2` draws a line. Each is an entry of its own."
rulings:
  - decision: The board has 7×7 dots, and every diagonal rises to the right.
    evidence: "Our choice: the rule text does not say."
  - decision: Space is claimed by triangles, so an islet may hold half of a cell.
    evidence: The text treats a lone triangle as a pocket, though too small a one.
  - decision: "An islet's boundary is the lines that have it on exactly one side: it takes in the
      rim of an enclosed islet, but no loose line."
    evidence: "Our choice: the rule text does not say."
  - decision: The border starts undrawn, and its lines are ordinary moves.
    evidence: "Our choice: the rule text does not say."
  - decision: A pocket is all the unclaimed space that a line cuts off from the outside, of any
      size. Earlier claims within it keep their owner, and claims that touch never merge.
    evidence: The text speaks of pockets of empty space, and scores each separately.
  - decision: Equal scores draw.
    evidence: "Our choice: the rule text does not say."
