name: Ladder
source: An untitled rule text, with no author or match; the name is ours
played_on: 4 lanes of 9 rows

passing: when stuck
options:
  lanes: {default: 4, low: 2, high: 12, help: "lanes, each with two pieces a side"}
  rows: {default: 9, low: 3, high: 26, help: "rows, the home rows among them"}
  bridges: {default: 6, high: 99, help: bridges in all}
  goal: {default: 6, low: 1, high: 24, help: pieces off that win}

rules:
  - Each player has a stack of two on every point of their home row. They take turns to place the
    bridges, never on a home row or sharing an end. Black then moves first.
  - A turn moves a friendly top piece forward, as many steps as its stack is tall. It crosses, for
    free, each bridge whose end it steps on, and lands on top of any stack.
  - "Or the turn shifts a bridge by one row or one gap: not on two turns running, and not the bridge
    that the opponent just shifted. A player who can do neither passes."
  - A piece that goes beyond the far home row is off. The first with six off wins.
notation_notes:
  - "`@ab3` places a bridge, `ab3-ab4` or `ab3-bc3` shifts it, `a1-b3` moves a piece and `a9-off`
    takes it off."
rulings:
  - decision: There are 9 rows and 6 bridges. The long board is `lanes=5 rows=11 bridges=8 goal=7`.
    evidence: The text's 8 and 10 pieces give the lanes; rows and bridges are our choice.
  - decision: A piece crosses on its last step too, but not from the end that it starts on.
    evidence: The text has a piece cross whenever it steps onto an end.
  - decision: Pieces neither block a shift nor go with it. The bans on shifting look only at each
      player's latest turn, so a pass lifts them.
    evidence: "Our choice: the rule text does not say."
  - decision: A player with no room to place a bridge passes, and it is left out.
    evidence: "Our choice: the rule text does not say."
