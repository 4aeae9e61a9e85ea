name: Three Lines
source: An untitled rule text, with no author or match; the name is ours
played_on: 6×6 dots

options: {dots: {default: 6, low: 2, high: 26, help: dots along each side}}

rules:
  - A turn draws a line between neighbouring dots of a rank or file. No dot may have more than three
    lines.
  - A line that seals off a pocket claims it, for its cells plus one point, and the same player
    draws again.
  - When no line can be drawn, the higher score wins.
notation_notes:
  - "`a1-b1` draws a line. Each line is an entry of its own, even after a claim."
rulings:
  - decision: The board has 6×6 dots. Nothing is drawn in claimed territory.
    evidence: "Our choice: the rule text does not say."
  - decision: The border starts undrawn, and its lines are ordinary moves.
    evidence: "Our choice: the rule text does not say."
  - decision: A pocket is all the unclaimed space that a line cuts off from the outside, of any
      size. Earlier claims within it keep their owner, and claims that touch never merge.
    evidence: The text speaks of pockets of empty space, and scores each separately.
  - decision: Equal scores draw.
    evidence: "Our choice: the rule text does not say."
