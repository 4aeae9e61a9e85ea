name: Sabotage Malthus
designer: João Pedro Neto and Bill Taylor
year: 2014
source: A post by João Pedro Neto to rec.games.combinatorial, 31 July 2014
played_on: hexagon of side 7
confirmed: true

board: hexagon
size: 7
setup: {first: "", second: ""}
either_opens: false
passing: free
moves: [place, place: {piece: enemy}]
limits: quota
end: [{when: full, most: largest groups}, {when: passes, most: largest groups}]
score: largest group
options:
  side: {low: 3, high: 13}
  lone:
    default: i3
    choices: [i3, h2, u7, w7, i11, h12, e7, c7, q3, r2, q11, r12]
    help: the opener's stone with no partner
    fitted: true
turns_per_row: 1

rules:
  - The second side starts with three pairs of stones, and the opener with two pairs and a lone
    stone (inferred).
  - A turn places one stone for each of the mover's groups of two or more, on any empty cells and in
    either colour. A player may pass instead.
  - Two passes in a row, or a full board, end the game. The largest group wins; on a tie the next
    largest decides, and so on.
notation_notes:
  - One turn a row. `k3` places a friend, and a capital, `K3`, an enemy stone.
  - "Standard: `@k3` and `enemy@k3`."
rulings:
  - decision: "Inferred: the pairs stand on h2-i3, u7-w7 and h12-i11 against c7-e7, r2-q3 and
      r12-q11. The option lone names the stone with no partner, whose side opens."
    evidence: The heading's 122/222 gives the groups' sizes, and the example's diagram their places.
      The example starts from i3 and the match from h2.
  - decision: Groups are counted when the turn starts, and the whole number must be placed.
    evidence: With its three slips corrected, all 14 turns of the match have that many stones.
  - decision: Groups that are equal in every size draw.
    evidence: Our choice; the rules are silent.
