name: Hex-Pushpin
titles: [Pushpin]
designer: Bill Taylor, after Nick Bentley
year: 2011
source: Iqishiqi, World of Abstract Games
played_on: hexagon of side 4
confirmed: true

board: hexagon
size: 4
pieces: {ball: {symbol: "#", printed: "@*", colour: red, shape: ball}}
setup: {ball: centre}
passing: free
moves: [place, {push pin: {piece: own}}]
limits:
  - near: {moves: place, piece: ball, most: 0, reason: a stone beside the pin must push it}
end: {when: passes, most: stones, called: stones by the pin}
options: {side: {low: 3}}
rule_names: {adjacent: push}
notation: "{to}{comment}[[ ]{steps}]"
examples: e4 2 or k6 -

rules:
  - A turn passes, or drops one of the player's stones on an empty cell.
  - A stone dropped beside the pin must push it straight away, one or more empty cells, to a cell
    that is not on the rim. If it cannot, the drop is illegal.
  - Two passes in a row end the game, and more stones beside the pin win.
notation_notes:
  - "`e4 2` drops on e4 and pushes the pin two cells; `k6 -` does not push. Diagrams show the pin as
    `#`."
  - "Standard: `@e4/g4-k4` and `@k6`."
rulings:
  - decision: The pin starts on the centre.
    evidence: "Inferred: no start is stated, and from there the match reaches its diagram."
  - decision: Equal counts draw.
    evidence: Our choice; the rules are silent.
