# The moves and diagrams are the players' own, slips included. Only the spacing is ours.
order: 2
tags:
  Game: sow-and-reap
  First: Bill
  Second: João
  Credit: João Pedro Neto and Bill Taylor, The Taylor-Neto Games (World of Abstract Games, 2025)
printed: |2
       Bill          Joao
       =======================
   1.  K1 > M3       U3 > V4
   2.  M3...G9       G5 > K5
   3.  J6:K5         I5:k5
   4.  L4:K5         E5 > K5:
   5.  N2 > K5:      I5:K5
   6.  L4:K5         F4 > I7:
   7.  H8:I7         G5 > K5:
   8.  I7:H6         I5:H6
   9.  D10>H6:       C5 > E5
  10.  G9...E11      M11..O13
  11.  M1...O1       O13 > M11
  12.  O1 > T6       V4 > L4
  13.  S5 : T4       U5 > R2
  14.  E11>L4::      R4 > Q3
  15.  M3..F10       Q3 > P2
  16.  W9>V10        D4 > H8:
  17.  F8:G7         E5 > G7:
  18.  E9..C9        G6 > H8
  19.  F10>N2:       N4:L4
  20.  H8:G7         P2:N2
  21.  M3:N2         L4:K5
  22.  J6:K5         S3>R2
  23.  U11 > V10     R2 > N2:
  24.  V10 > P4:     resign

  ABCDEFGHIJKLMNOPQRSTUVWXY
        . . . . . . .         1
       . . . . a a , .        2
      a . . . . . . . .       3
     . . . . . . 1 . a .      4
    . . . . 1 . . 1 . . a     5
   . . . . . . . . 1 1 . .    6
  . . . 1 1 . . . . 1 . . .   7
   . . . . . . . . . 1 . .    8
    5 . 1 . . . . . 2 4 .     9
     . . . . . . . . 3 .     10
      . . . . a . . . .      11
       . . . c e . . .       12
        . . e . . . .        13
  ABCDEFGHIJKLMNOPQRSTUVWXY
