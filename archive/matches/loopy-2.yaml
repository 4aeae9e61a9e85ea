# The moves and diagrams are the players' own, slips included. Only the spacing is ours.
order: 4
tags:
  Game: loopy
  First: Bill
  Second: João
  Credit: João Pedro Neto and Bill Taylor, The Taylor-Neto Games (World of Abstract Games, 2025)
printed: |2
       BillO               JoaoX
       ===================================
   1.  --- --- x11 u11     t10 s9  t11 v11
   2.  q11 x12 w13 B4      B6  z12 u13 A13
   3.  q13 A11 A3  z4      x4  D4  o11 y3
   4.  s3  u3  C3  p12     resign

  abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNO
            . . . . . . . . . . .             1
           . . . . . . . . . . . .            2
          . . . . . O O . x o O . .           3
         . . . . . . . . x o o x . .          4
        . . . . . . . . . . . . . . .         5
       . . . . . . . . . . . x . . . .        6
      . . . . . . . . . . . . . . . . .       7
     . . . . . . . . . . . . . . . . . .      8
    . . . . . . . . . . . . . . . . . . .     9
   . . . . . . . . . x . . . . . . . . . .   10
  . . . . . . . x o x o o . o . . . . . . .  11
   . . . . . . . O . x x o x . . . . . . .   12
    . . . . . . . o . x o . x . . . . . .    13
     . . . . . . . . . . . . . . . . . .     14
      . . . . . . . . . . . . . . . . .      15
       . . . . . . . . . . . . . . . .       16
        . . . . . . . . . . . . . . .        17
         . . . . . . . . . . . . . .         18
          . . . . . . . . . . . . .          19
           . . . . . . . . . . . .           20
            . . . . . . . . . . .            21
  abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNO
