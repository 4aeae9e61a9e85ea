# The moves and diagrams are the players' own, slips included. Only the spacing is ours.
order: 6
tags:
  Game: tartan
  First: João
  Second: Bill
  Credit: João Pedro Neto and Bill Taylor, The Taylor-Neto Games (World of Abstract Games, 2025)
printed: |2
       JN            BT
       =======================
   1.  f5-h5         h7-j7 TJ
   2.  d7-e6 :       c4-a4 TBN:
   3.  d3-c2 :       g2-f1 TB::
   4.  i2-k2 NN:     m4-k4 BJBJN: & game ends

  abcdefghijklm
     . t N .      1
    n . b j n     2
   . j T N B J    3
  T B N B . t b   4
   . T j n B J    5
    B n t j N     6
     j . b t      7
  abcdefghijklm

  on (a) B wins 4-3
  on (b) draw 15-15
  on (c) B wins 12-2, Bill wins
