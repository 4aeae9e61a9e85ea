# Model-labelled.
format: 1
matches:
- match: slimetrail-1
  fingerprint: "761426dcc59ae13a"
  errata:
  - kind: illegal-move
    turn: 9
    token: "w"
    replacement: "nw"
    confidence: open
    reason: The diagram has the top cell spent, which the list never reaches. Of the 1,805 trails
      that give the diagram, the nearest differs from the list only here and in turn 17.
    rivals:
    - "another of the trails that give the diagram, with more slips in the list"
  - kind: syntax
    turn: 17
    token: "t"
    replacement: "w"
    confidence: open
    reason: t is no direction. The trail nearest to the list that gives the diagram goes west here.
    rivals:
    - "another of the trails that give the diagram, with more slips in the list"
