# Model-labelled.
format: 1
matches:
- match: tricouleur-hexxagon-1
  fingerprint: "e491668fb9a33c07"
  errata:
  - kind: score
    turn: 9
    token: "13-17"
    should_read: "13-18"
    confidence: forced
    reason: The scores before and after this one agree with the replay, as does the final diagram.
  - kind: illegal-move
    turn: 11
    token: "b6b8"
    replacement: "B6B8"
    confidence: forced
    reason: b6 is no cell. The mover grew on B6 on turn 7, and moves from B8 on turn 13.
  - kind: score
    turn: 13
    token: "12-19"
    should_read: "12-20"
    confidence: forced
    reason: The scores before and after this one agree with the replay, as does the final diagram.
  - kind: score
    turn: 22
    token: "17-20"
    should_read: "17-19"
    confidence: forced
    reason: The scores before and after this one agree with the replay, as does the final diagram.
  - kind: score
    turn: 31
    token: "11-24"
    should_read: "11-25"
    confidence: forced
    reason: The final diagram, which the replay reaches exactly, has 11 pieces against 25.
