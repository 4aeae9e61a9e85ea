name: Sauce
designer: Bill Taylor and João Pedro Neto
year: 2013
source: Sauce, sagme.blogspot.com, June 2013
played_on: hexagon of side 5
confirmed: true

board: hexagon
size: 5
turns: 12*
catch_up: {behind: largest groups, since: 3}
short_turns: true
passing: free
end: [{when: full, most: largest groups}, {when: passes, most: largest groups}]
options: {side: {published: true}}

rules:
  - The first turn places one stone and the second two. Later turns place two, or three if the mover
    is behind. Any stone may be left unplayed.
  - Of two players, the one with the larger largest group is ahead; between equals the next largest
    decides, and so on.
  - When the board is full, the player who is ahead wins.
notation_notes:
  - "`i5` places a stone."
  - "Standard: `@i5`, `pass`."
rulings:
  - decision: Who is behind is judged as the turn begins.
    evidence: The rules do not say when; judged so, the match never places too many.
  - decision: Two passes in a row end the game too, and groups that are equal throughout draw.
    evidence: Our choice; the rules are silent.
