# The moves and diagrams are the players' own, slips included. Only the spacing is ours.
order: 1
tags:
  Game: hex-rampart
  First: Bill
  Second: João
  Credit: João Pedro Neto and Bill Taylor, The Taylor-Neto Games (World of Abstract Games, 2025)
printed: |2
  Initial Joao: h3 h9 n3 n9 e6 q6
  Initial Bilx: f3 e8 q8 q4 i2 k10

       BillX       JoaO
       ===================
   1.  ... g2      p3  d7
   2.  f9  g10     m10 p9
   3.  r5  i10     j9  g8
   4.  j3  g4      g6  l11
   5.  o8  r9      d5  q10
   6.  c8  s6      r7  s8
   7.  o4  t7      r9:
   8.  q2  r3      n5  p5
   9.  k4  o2      i6  m6
  10.  b7  c6      h7  l9
  11.  l5  b5      k6  e4
  12.  d3  h5      m2  i4
  13.  p3:         n11 p11
  14.  m4  e10     r9  k8
  15.  h3:         p7  n7
  16.  n3  m2      o8  l7
  17.  k2  t5      resign

  abcdefghijklmnopqrstu
       . . . . . .        1
      . x x X x x x       2
     x x . x . x . x      3
    . o x x x x x x .     4
   x o . x . x o o x X    5
  . x o o o o o . o x .   6
   x o . o . o o o o x    7
    x x o . o . o . o     8
     . x o o o o o o      9
      x x x x o . o      10
       . x . o o o       11
  abcdefghijklmnopqrstu
