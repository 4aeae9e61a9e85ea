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
    confidence: likely
    reason: n11 is no cell, and turn 34 moves from q11.
  - kind: illegal-move
    turn: 24
    token: "Ng9"
    confidence: open
    reason: g9 holds a J, but the later moves fit only if it became an N here. No near spelling does that legally.
  - kind: illegal-move
    turn: 30
    token: "m11p12"
    replacement: "n10p12"
    confidence: likely
    reason: m11 is empty, and turn 33 grows on n10.
  - kind: illegal-move
    turn: 31
    token: "Tr12"
    replacement: "Br12"
    confidence: likely
    reason: B fits the later moves and the diagram better than T.
  - kind: illegal-move
    turn: 42
    token: "t20t8"
    replacement: "t10t8"
    confidence: forced
    reason: There is no row 20.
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
    reason: The players' board seems to have drifted, as if j6 was not turned on turn 32. No near spellings of the moves mend it.
  - kind: illegal-move
    turn: 43
    token: "i9i11"
    confidence: open
    reason: The players' board seems to have drifted, as if j6 was not turned on turn 32. No near spellings of the moves mend it.
  - kind: illegal-move
    turn: 45
    token: "Ts9"
    confidence: open
    reason: The players' board seems to have drifted, as if j6 was not turned on turn 32. No near spellings of the moves mend it.
  - kind: illegal-move
    turn: 45
    token: "Tr8"
    confidence: open
    reason: The players' board seems to have drifted, as if j6 was not turned on turn 32. No near spellings of the moves mend it.
  - kind: illegal-move
    turn: 46
    token: "J10"
    replacement: "Jt10"
    confidence: likely
    reason: The column is missing, and the jump before it has just left t10.
  - kind: illegal-move
    turn: 47
    token: "k11k13"
    confidence: open
    reason: The players' board seems to have drifted, as if j6 was not turned on turn 32. No near spellings of the moves mend it.
  - kind: illegal-move
    turn: 47
    token: "Tk11"
    confidence: open
    reason: The players' board seems to have drifted, as if j6 was not turned on turn 32. No near spellings of the moves mend it.
  - kind: illegal-move
    turn: 49
    token: "Tj12"
    confidence: open
    reason: The players' board seems to have drifted, as if j6 was not turned on turn 32. No near spellings of the moves mend it.
  - kind: illegal-move
    turn: 52
    token: "o9l8"
    confidence: open
    reason: The players' board seems to have drifted, as if j6 was not turned on turn 32. No near spellings of the moves mend it.
  - kind: illegal-move
    turn: 54
    token: "Jo9"
    confidence: open
    reason: The players' board seems to have drifted, as if j6 was not turned on turn 32. No near spellings of the moves mend it.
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
    confidence: likely
    reason: The jump before it has just filled i9 and left m9.
  - kind: illegal-move
    turn: 60
    token: "m9i9"
    confidence: open
    reason: The players' board seems to have drifted, as if j6 was not turned on turn 32. No near spellings of the moves mend it.
  - kind: illegal-move
    turn: 60
    token: "Jm9"
    confidence: open
    reason: The players' board seems to have drifted, as if j6 was not turned on turn 32. No near spellings of the moves mend it.
  - kind: illegal-move
    turn: 61
    token: "e7h8"
    confidence: open
    reason: The players' board seems to have drifted, as if j6 was not turned on turn 32. No near spellings of the moves mend it.
  - kind: illegal-move
    turn: 71
    token: "g11i13"
    confidence: open
    reason: The players' board seems to have drifted, as if j6 was not turned on turn 32. No near spellings of the moves mend it.
  - kind: illegal-move
    turn: 73
    token: "Bg11"
    confidence: open
    reason: The players' board seems to have drifted, as if j6 was not turned on turn 32. No near spellings of the moves mend it.
  - kind: illegal-move
    turn: 74
    token: "k7g7"
    confidence: open
    reason: The players' board seems to have drifted, as if j6 was not turned on turn 32. No near spellings of the moves mend it.
  - kind: illegal-move
    turn: 74
    token: "Nk7"
    confidence: open
    reason: The players' board seems to have drifted, as if j6 was not turned on turn 32. No near spellings of the moves mend it.
  - kind: illegal-move
    turn: 80
    token: "i11g13"
    confidence: open
    reason: The players' board seems to have drifted, as if j6 was not turned on turn 32. No near spellings of the moves mend it.
  - kind: illegal-move
    turn: 82
    token: "n4p2"
    confidence: open
    reason: The players' board seems to have drifted, as if j6 was not turned on turn 32. No near spellings of the moves mend it.
  - kind: illegal-move
    turn: 83
    token: "Bk3"
    confidence: open
    reason: The players' board seems to have drifted, as if j6 was not turned on turn 32. No near spellings of the moves mend it.
  - kind: illegal-move
    turn: 84
    token: "Ng5"
    replacement: "Ni7"
    confidence: likely
    reason: The jump before it has just filled g5 and left i7.
  - kind: illegal-move
    turn: 84
    token: "i7g5"
    confidence: open
    reason: The players' board seems to have drifted, as if j6 was not turned on turn 32. No near spellings of the moves mend it.
  - kind: illegal-move
    turn: 84
    token: "Ni7"
    confidence: open
    reason: The players' board seems to have drifted, as if j6 was not turned on turn 32. No near spellings of the moves mend it.
  - kind: illegal-move
    turn: 85
    token: "q5s3"
    confidence: open
    reason: The players' board seems to have drifted, as if j6 was not turned on turn 32. No near spellings of the moves mend it.
  - kind: illegal-move
    turn: 85
    token: "o3q5"
    confidence: open
    reason: The players' board seems to have drifted, as if j6 was not turned on turn 32. No near spellings of the moves mend it.
  - kind: illegal-move
    turn: 86
    token: "e9e11"
    confidence: open
    reason: The players' board seems to have drifted, as if j6 was not turned on turn 32. No near spellings of the moves mend it.
  - kind: illegal-move
    turn: 86
    token: "To3"
    confidence: open
    reason: The players' board seems to have drifted, as if j6 was not turned on turn 32. No near spellings of the moves mend it.
  - kind: illegal-move
    turn: 87
    token: "Te9"
    confidence: open
    reason: The players' board seems to have drifted, as if j6 was not turned on turn 32. No near spellings of the moves mend it.
  - kind: illegal-move
    turn: 87
    token: "Tf12"
    confidence: open
    reason: The players' board seems to have drifted, as if j6 was not turned on turn 32. No near spellings of the moves mend it.
  - kind: illegal-move
    turn: 89
    token: "o3o1"
    confidence: open
    reason: The players' board seems to have drifted, as if j6 was not turned on turn 32. No near spellings of the moves mend it.
  - kind: illegal-move
    turn: 89
    token: "Bo3"
    confidence: open
    reason: The players' board seems to have drifted, as if j6 was not turned on turn 32. No near spellings of the moves mend it.
  - kind: illegal-move
    turn: 90
    token: "r4r2"
    confidence: open
    reason: The players' board seems to have drifted, as if j6 was not turned on turn 32. No near spellings of the moves mend it.
  - kind: illegal-move
    turn: 90
    token: "Nr4"
    confidence: open
    reason: The players' board seems to have drifted, as if j6 was not turned on turn 32. No near spellings of the moves mend it.
  - kind: illegal-move
    turn: 91
    token: "o3q1"
    confidence: open
    reason: The players' board seems to have drifted, as if j6 was not turned on turn 32. No near spellings of the moves mend it.
  - kind: illegal-move
    turn: 91
    token: "To3"
    confidence: open
    reason: The players' board seems to have drifted, as if j6 was not turned on turn 32. No near spellings of the moves mend it.
  - kind: illegal-move
    turn: 92
    token: "r4t2"
    confidence: open
    reason: The players' board seems to have drifted, as if j6 was not turned on turn 32. No near spellings of the moves mend it.
  - kind: illegal-move
    turn: 92
    token: "Jr4"
    confidence: open
    reason: The players' board seems to have drifted, as if j6 was not turned on turn 32. No near spellings of the moves mend it.
  - kind: diagram
    token: "e7"
    confidence: open
    reason: The players' board seems to have drifted, as if j6 was not turned on turn 32. No near spellings of the moves mend it.
