# The moves and diagrams are the players' own, slips included. Only the spacing is ours.
order: 11
tags:
  Game: coy-lips
  First: Bill
  Second: João
  Credit: João Pedro Neto and Bill Taylor, The Taylor-Neto Games (World of Abstract Games, 2025)
printed: |2
       BillO               JoaoX
       ===================================
   1.  --  --  h2  r12     r2  h12 c7  w7
   2.  k5  g9  n8  s5      p2  l6  d8  q11
   3.  R4  V8  E9  J6      o1  k7  s7  c9
   4.  g3  q5  u9  p12     q1  f8  m5  h4
   5.  g1  k9  n10 v10     t10 o11 k11 i13
   6.  i9  x8  o13 j2      r10 j12 i3  e3
   7.  t4  f4  s11 o9      i5  p8  i7  y7
   8.  k3  f6  g11 q9      i1  m3  e5  e11
   9.  n2  n4  b6  e7      resign

  abcdefghijklmnopqrstuvwxy
        o x X . x x .         1
       . o o . o x x .        2
      x o x o x . . . .       3
     . o x . . o . o o .      4
    . x . x o x . o o . .     5
   o . o . o x . . . . . .    6
  . x o . x x . . . x x x x   7
   . x x . . . o x . . o o    8
    x o o o o . o o . o .     9
     . . . . . o . x x o     10
      x o . x . x x o .      11
       . x x . . o o .       12
        . x . . o . .        13
  abcdefghijklmnopqrstuvwxy

  Joao to make: C L PS
  Bill to make: O LIP
