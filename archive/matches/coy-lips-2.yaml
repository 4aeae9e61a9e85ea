# The moves and diagrams are the players' own, slips included. Only the spacing is ours.
order: 12
tags:
  Game: coy-lips
  First: João
  Second: Bill
  Credit: João Pedro Neto and Bill Taylor, The Taylor-Neto Games (World of Abstract Games, 2025)
printed: |2
       JOAO                BILX
       ===================================
   1.  --  --  h2  r12     p2  d6  v8  j12
   2.  j2  r2  m7  t12     o3  f6  l8  t8
   3.  q3  n8  d8  h12     k7  s7  m3  k11
   4.  p4  e7  o7  i11     n2  t6  h6  m9
   5.  s1  i3  e9  j10     b6  l12 q11 t10
   6.  x6  g7  x8  q13     t4  w5  s11 g11
   7.  u7  f2  u11 f12     w7  p10 l6  g9
   8.  u5  u9  r8  r10     resigns

  abcdefghijklmnopqrstuvwxy
        . . . . . . o         1
       o o o . x x o .        2
      . . o . x x o . .       3
     . . . . . . o . x .      4
    . . . . . . . . . O x     5
   x x x x . x o . . x . o    6
  . . o o . x o o . x o x .   7
   . o . . . x o . O x x o    8
    . o x . . x . . . O .     9
     . . . o . . x O x .     10
      . x o x . . x x o      11
       o o x x . . o o       12
        . . . . . o .        13
  abcdefghijklmnopqrstuvwxy

  Joao wins by a miai at v6 & s9
  Joaox still has to make: Y
  Billo still has to make: Y PS
