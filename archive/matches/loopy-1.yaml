# The moves and diagrams are the players' own, slips included. Only the spacing is ours.
order: 3
tags:
  Game: loopy
  First: Bill
  Second: João
  Credit: João Pedro Neto and Bill Taylor, The Taylor-Neto Games (World of Abstract Games, 2025)
printed: |2
       BillO               JoaoX
       ===================================
   1.  --- --- s11 u11     t10 v10 p12 r12
   2.  s13 u13 r10 s9      p10 w11 q13 r14
   3.  n12 v12 q15 w9      q9  o11 x12 y13
   4.  j10 m11 A11 m9      r8  l10 x14 k11
   5.  t8  v8  n10 k9      A13 B14 A15 y15 & wins

  abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNO
            . . . . . . . . . . .             1
           . . . . . . . . . . . .            2
          . . . . . . . . . . . . .           3
         . . . . . . . . . . . . . .          4
        . . . . . . . . . . . . . . .         5
       . . . . . . . . . . . . . . . .        6
      . . . . . . . . . . . . . . . . .       7
     . . . . . . . x O O . . . . . . . .      8
    . . . . O o . x o . o . . . . . . . .     9
   . . . . o x O x o x x . . . . . . . . .   10
  . . . . . x o x . o o x . o . . . . . . .  11
   . . . . . . o x x . o x . . . . . . . .   12
    . . . . . . . x o o . x X . . . . . .    13
     . . . . . . . x . . x . X . . . . .     14
      . . . . . . o . . . X X . . . . .      15
       . . . . . . . . . . . . . . . .       16
        . . . . . . . . . . . . . . .        17
         . . . . . . . . . . . . . .         18
          . . . . . . . . . . . . .          19
           . . . . . . . . . . . .           20
            . . . . . . . . . . .            21
  abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNO
