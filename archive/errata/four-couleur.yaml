# Model-labelled.
format: 1
matches:
- match: four-couleur-1
  fingerprint: "43b87ef18291f43d"
  errata:
  - kind: illegal-move
    turn: 10
    token: "q9m11"
    replacement: "q9o11"
    confidence: likely
    reason: m11 is three cells away and occupied, and turn 20 moves from o11.
  - kind: illegal-move
    turn: 15
    token: "r6n4"
    replacement: "r6o5"
    confidence: likely
    reason: n4 is three cells away and occupied. Turn 21 needs a B beside n6, and turn 67 moves from o5.
  - kind: illegal-move
    turn: 19
    token: "Tr12"
    replacement: "Tt12"
    confidence: likely
    reason: Turn 22 jumps to r12, and turn 25 moves from t12.
  - kind: illegal-move
    turn: 19
    token: "Bc6"
    replacement: "Bc7"
    confidence: likely
    reason: c6 is no cell, and the diagram has a B on a7, which only a piece beside it can have turned.
  - kind: illegal-move
    turn: 20
    token: "Ko11"
    replacement: "Jo11"
    confidence: likely
    reason: There is no colour K. J fits the later moves better than N.
  - kind: illegal-move
    turn: 24
    token: "m11n11"
    replacement: "m11q11"
    confidence: open
    reason: n11 is no cell, and turn 34 moves from q11.
  - kind: illegal-move
    turn: 24
    token: "Ng9"
    confidence: open
    reason: g9 holds a J, but the later moves fit only if it became an N here. No near spelling does
      that legally.
  - kind: illegal-move
    turn: 30
    token: "m11p12"
    replacement: "n10p12"
    confidence: open
    reason: m11 is empty, and turn 33 grows on n10.
  - kind: illegal-move
    turn: 31
    token: "Tr12"
    replacement: "Br12"
    confidence: open
    reason: B fits the later moves and the diagram better than T.
  - kind: illegal-move
    turn: 42
    token: "t20t8"
    replacement: "t10t8"
    confidence: likely
    reason: There is no row 20, and the mover has a piece on t10, two cells from t8.
  - kind: illegal-move
    turn: 42
    token: "Ju10"
    replacement: "Jt10"
    confidence: likely
    reason: u10 is no cell, and turn 46 moves from t10.
  - kind: illegal-move
    turn: 43
    token: "l8o9"
    confidence: open
    reason: The players seem to have overlooked that turn 32 converts the T on j6. As a T it
      converts l8 and i9 on turn 41, and the later moves then fit.
    rivals:
    - "an earlier move is mistyped, or we have the rule of conversion or the unpublished start
      wrong"
  - kind: illegal-move
    turn: 43
    token: "i9i11"
    confidence: open
    reason: On the players' board the piece from j6 had converted i9, as it had l8.
    rivals:
    - "an earlier move is mistyped, or we have the rule of conversion or the unpublished start
      wrong"
  - kind: illegal-move
    turn: 45
    token: "Ts9"
    confidence: open
    reason: s9 holds an N. No near spelling is legal and fits the later moves better.
  - kind: illegal-move
    turn: 46
    token: "J10"
    replacement: "Jt10"
    confidence: likely
    reason: The column is missing, and the jump before it has just left t10.
  - kind: illegal-move
    turn: 50
    token: "Np10"
    confidence: open
    reason: Its parent is r10, which the doubtful Ts9 of turn 45 converts in the replay.
  - kind: illegal-move
    turn: 59
    token: "h4h5"
    replacement: "h4h6"
    confidence: likely
    reason: h5 is no cell, and h6 is two cells from h4.
  - kind: illegal-move
    turn: 60
    token: "Ji9"
    replacement: "Jm9"
    confidence: open
    reason: The jump before it has just filled i9 and left m9.
  - kind: illegal-move
    turn: 74
    token: "k7g7"
    confidence: open
    reason: It follows from the conversion that was overlooked on turn 32. With j6 left a T, k7 is
      the mover's.
    rivals:
    - "an earlier move is mistyped, or we have the rule of conversion or the unpublished start
      wrong"
  - kind: illegal-move
    turn: 84
    token: "i7g5 Ng5"
    replacement: "q5s3 o3q5"
    confidence: open
    reason: Three entries seem to be out of order. The next one moves this player's pieces.
    rivals:
    - "an entry is lost or stray here, or the replay has already gone astray"
  - kind: illegal-move
    turn: 85
    token: "q5s3 o3q5"
    replacement: "e9e11 To3"
    confidence: open
    reason: These are the opponent's pieces, and the next entry moves this player's.
    rivals:
    - "an entry is lost or stray here, or the replay has already gone astray"
  - kind: illegal-move
    turn: 86
    token: "e9e11 To3"
    replacement: "i7g5 Ni7"
    confidence: open
    reason: These are the opponent's moves. The entry of turn 84 is left, and its growth must be on
      the cell that the jump has left.
    rivals:
    - "an entry is lost or stray here, or the replay has already gone astray"
  - kind: diagram
    token: "e5"
    confidence: open
    reason: Some of it follows from the conversion overlooked on turn 32. With j6 left a T, only g5,
      h6, r10 and r12 differ.
