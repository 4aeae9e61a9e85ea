# Model-labelled.
format: 1
matches:
- match: pentello-1
  fingerprint: "9abfeee1b01ed45b"
  errata:
  - kind: diagram
    token: "m5"
    confidence: open
    reason: >-
      l5 in turn 19 traps m5 and n5 as well as m4 and n3. The diagram and the later play fit only
      if m5 and n5 did not flip. That may be an oversight, a limit of one pair a stone, or a ban
      on flipping m5 straight back; no other turn tests it.
  - kind: diagram
    token: "n5"
    confidence: open
    reason: It belongs to the same unflipped pair as m5.
  - kind: diagram
    token: "k5"
    confidence: open
    reason: With m5 left white, j5 in turn 20 flips k5 and l5.
  - kind: diagram
    token: "l5"
    confidence: open
    reason: With m5 left white, j5 in turn 20 flips k5 and l5.
