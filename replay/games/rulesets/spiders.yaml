name: Spiders
source: An untitled rule text, with no author or match; the name is ours
played_on: 7×7 points, stood on a corner

size: 7
numbering: up
options:
  size: {low: 4}
  reserve_first:
    default: 12
    high: 99
    help: the reserve of whoever moves first
    published: whoever moves first has 12 stones in reserve
  reserve_second:
    default: 13
    high: 99
    help: the reserve of whoever moves second
    published: whoever moves second has 13 stones in reserve

rules:
  - Each player starts with four stones in a corner. Whoever moves first has 12 more in reserve, and
    the other player 13.
  - A stone captures by jumping an adjacent enemy along a line, onto an empty point. Capturing is
    compulsory, and the stone goes on capturing while it can.
  - With no capture, a stone hops over friendly stones, never landing on a point twice, and a stone
    from the reserve is spawned beside its last landing. If a hop brings a capture within reach,
    capturing takes over and nothing is spawned.
  - A player with no turn loses.
notation_notes:
  - "`a2-c2-c4+c5` hops and spawns, `d3:d5:f5` captures, and `a1-c1:e1` hops into a capture. Every
    landing is written. A record is one round, and the set-up `first=P1` or `P2` says who starts
    it."
rulings:
  - decision: The board has 7×7 points, joined along files and ranks only.
    evidence: "Our choice: the rule text does not say."
  - decision: Chains may turn, victims go at once, and any capture may be chosen. The starting point
      is empty, but counts as visited for hops.
    evidence: The text lets only a capture return to a point, and asks for no longest chain.
  - decision: After a hop, only the hopping stone's captures take over.
    evidence: The text has the capture open up within the chain.
  - decision: A hop needs a stone in reserve, even if it leads to a capture.
    evidence: The text has a player lose with an empty reserve and nothing to capture.
  - decision: A player whose only turns hop into a capture has not lost.
    evidence: The text explains a loss by isolated stones or an empty reserve.
