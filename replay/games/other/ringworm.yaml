name: Ringworm
designer: João Pedro Neto
year: 2009
source: Ringworm, World of Abstract Games
played_on: hexagon of side 9
confirmed: true

board: hexagon
size: 9
turns: 134*
passing: free
moves: [drop, burst]
end: {when: passes, most: stones}
options: {side: {low: 6, high: 10, published: true}} # packed cells reach row 19
marks: ignored

rules:
  - The opening turn drops one stone, the reply three, and every later turn four.
  - "Six stones of one colour round a cell are a ring. Making one ends the drops, and the mover
    bursts it: one stone stays as the pivot, and the other five form a straight line from it,
    capturing stones of either colour."
  - Of several rings made at once, one is burst. A ring made by a burst is burst in turn.
  - A player may pass. After two passes running, the player with more stones wins.
notation_notes:
  - "`q9` drops a stone, `mq11` drops m11 and q11, and `p1012` drops p10 and p12. `o9..s9` drops
    whatever a ring through o9 and s9 still lacks, and `##` is a drop left unused. `p8->k3` bursts a
    ring from the pivot p8 to k3."
  - "Standard: `@q9`, `pass`, and `ring*q9/p8-k3:o7` for the ring round q9 with a capture."
rulings:
  - decision: A turn's drops may be listed in any order, so long as some order makes no ring before
      the last.
    evidence: The sample match lists a spare drop after the ring's last stone in five turns.
  - decision: The whole line must fit on the board.
    evidence: The rules place all five stones, and every line of the sample match fits.
  - decision: The centre of a ring may hold anything, and stays unless the line covers it.
    evidence: The sample match bursts rings round empty, friendly and hostile centres.
  - decision: A ring that outlasts another's burst stays on the board, and is not new.
    evidence: The rules burst only one of several, and go on only for a new ring.
  - decision: Equal numbers of stones are a draw.
    evidence: Our choice; the rules are silent.
  - decision: The packed cells, arcs and `##` are inferred.
    evidence: Only the arrow is explained. Read so, and corrected, the sample match gives its whole
      diagram.
