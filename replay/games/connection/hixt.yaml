name: Hixt
designer: Bill Taylor and João Pedro Neto
year: 2007
source: Hixt, sagme.blogspot.com, May 2007
played_on: hexagon of side 8
confirmed: true

board: hexagon
size: 8
swap: true
effects:
  - bridge: {crossing: $crossing}
end:
  - {when: connect, edges: any opposite, reason: a chain joins two opposite edges}
  - {when: connect, edges: y, reason: a chain joins three alternate edges}
  - full
options:
  side: {low: 3, high: 13}
  crossing:
    default: own
    choices: [own, none, any]
    help: the bridges that a new bridge may cross
    fitted: true

rules:
  - A turn places one stone on an empty cell. It is bridged to each friendly stone at the far end of
    a diamond of four cells.
  - After the opening stone, the second player may swap sides instead of placing.
  - A chain runs through neighbours and along bridges. A winning one spans the board from an edge to
    the facing one, or touches three alternate edges.
notation_notes:
  - "`j13` places a stone; bridges are not written."
  - "Standard: `@j13`, `swap`."
rulings:
  - decision: A bridge is not built across one of the opponent's. This is inferred, and the option
      `crossing` changes it.
    evidence: The rules make no exception, but the post's diagram leaves out i4-i6 and i4-l5, the
      only bridges of its match that would cross an enemy's. No two friendly bridges cross there,
      and the match is won whichever way it is read.
  - decision: Stones in the middle of a diamond do not stop its bridge.
    evidence: The rules make no exception for them.
  - decision: A corner belongs to both of its edges.
    evidence: Our choice, as in Hex.
  - decision: A full board with no winning chain is a draw.
    evidence: Our choice.
