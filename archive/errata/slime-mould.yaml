# Model-labelled.
format: 1
matches:
- match: slime-mould-1
  fingerprint: "8ae42dc9a4d7b8ed"
  errata:
  - kind: diagram
    turn: 0
    token: "u7"
    should_read: "x on v8 and u11, not u7 and v10"
    confidence: likely
    reason: Neither match replays from the drawn set-up, whose second side cannot make its early steps.
      With v8 and u11 both do, and the two sides mirror each other.
- match: slime-mould-2
  fingerprint: "b23a079a9e477cc6"
  errata:
  - kind: diagram
    turn: 0
    token: "u7"
    should_read: "x on v8 and u11, not u7 and v10"
    confidence: likely
    reason: Neither match replays from the drawn set-up, whose second side cannot make its early steps.
      With v8 and u11 both do, and the two sides mirror each other.
  - kind: illegal-move
    turn: 3
    token: "n12<n14j12:"
    confidence: likely
    reason: >-
      Really played: later buds count the stone on n14, and the diagram after turn 12 shows it.
  - kind: capture-mark
    turn: 4
    token: "r4<t2:p2:"
    replacement: "r4<t2:p2"
    confidence: forced
    reason: No enemy stone is on or beside p2.
  - kind: illegal-move
    turn: 5
    token: "i3:"
    replacement: "i3h4:"
    confidence: likely
    reason: The source is given for the destination. Only h4 kills i5 and allows the step to g5 on
      turn 7.
  - kind: capture-mark
    turn: 11
    token: "n10<s5:x10:"
    replacement: "n10<s5:x10::"
    confidence: forced
    reason: x10 kills w9 and y11, and the next diagram has neither.
  - kind: illegal-move
    turn: 11
    token: "i13<n10m13"
    replacement: "i13<k11m13"
    confidence: likely
    reason: n10 is on no line from i13. The next diagram has a stone on k11, but it has a slip of its
      own, and the two cells have nothing in common.
  - kind: diagram
    turn: 12
    token: "w17"
    should_read: "w15"
    confidence: likely
    reason: The bud from y17 can reach w15 but not w17, so the diagram has the stone a row too low.
  - kind: illegal-move
    turn: 15
    token: "r16<x16::o13: f6<i3c9 n12<i17d12"
    replacement: "n12<i17d12 r16<x16::o13: f6<i3c9"
    confidence: likely
    reason: The landing on o13 joins n12's group. Played before it, the bud from n12 is legal and
      gives the same position.
    rivals:
    - "the illegal move was really played"
  - kind: illegal-move
    turn: 18
    token: "x8<q17:f8:4"
    replacement: "x8<o17:f8:4"
    confidence: open
    reason: q17 is on no line from x8, and o17 is nine cells away. Either stone kills p16 and dies
      next turn, so a typo and a real slip look alike.
    rivals:
    - "the illegal move was really played"
  - kind: illegal-move
    turn: 19
    token: "g11<e9:e13 m15<w15:r10 k17<o17:m15 c9d10"
    replacement: "c9d10 g11<e9:e13 m15<w15:r10 k17<o17:m15"
    confidence: likely
    reason: The landing on e9 joins c9. Played before it, the step is legal and gives the same
      position.
    rivals:
    - "the illegal move was really played"
  - kind: illegal-move
    turn: 21
    token: "n14o15"
    confidence: likely
    reason: >-
      Really played: the kills of turn 22 and the bud from o15 on turn 23 need this step.
  - kind: illegal-move
    turn: 22
    token: "z4y3"
    replacement: ""
    confidence: likely
    reason: The step is printed again on turn 24, whose bud from p4 is legal only if y3 is still empty.
  - kind: capture-mark
    turn: 32
    token: "E7<s7y13"
    replacement: "E7<s7y13:"
    confidence: forced
    reason: y13 kills x14, and the running score counts it.
  - kind: illegal-move
    turn: 33
    token: "k15:l16"
    confidence: open
    reason: Really played. The bud from j14 leaves k15 alone; the step is legal only if what is left
      of a group may move again, and no other order helps.
  - kind: capture-mark
    turn: 37
    token: "m17<q17k15"
    replacement: "m17<q17:k15"
    confidence: forced
    reason: q17 kills s17, and the running score counts it.
  - kind: illegal-move
    turn: 40
    token: "z12<o1g12:"
    replacement: "z12<o1f12:"
    confidence: forced
    reason: g12 is no cell. f12 is ten cells away and fits the kill and the scores.
  - kind: illegal-move
    turn: 40
    token: "z12<o1f12:"
    confidence: likely
    reason: >-
      Really played: o1 is eleven cells away for a group of ten, and the last diagram shows it.
  - kind: score
    turn: 42
    token: "b24"
    should_read: "b26"
    confidence: forced
    reason: The replay and the last diagram both have 32 stones against 6.
