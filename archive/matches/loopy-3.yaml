# The moves and diagrams are the players' own, slips included. Only the spacing is ours.
order: 5
tags:
  Game: loopy
  First: Bill
  Second: João
  Credit: João Pedro Neto and Bill Taylor, The Taylor-Neto Games (World of Abstract Games, 2025)
printed: |2
       BillX               JoaO
       ===================================
   1.  --- --- u11 w11     v10 x10 z11 x12
   2.  A11 q11 s11 A9      p9  p12 s13 w13
   3.  o11 z12 r14 t14     n10 r12 u15 A13
   4.  m9  o9  n12 o13     p8  q9  n14 u13
   5.  n8  s9  l10 m11     o7  k13 l12 k9
   6.  j8  l8  i9  j10 & wins

  abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNO
            . . . . . . . . . . .             1
           . . . . . . . . . . . .            2
          . . . . . . . . . . . . .           3
         . . . . . . . . . . . . . .          4
        . . . . . . . . . . . . . . .         5
       . . . . . . . . . . . . . . . .        6
      . . . . . O . . . . . . . . . . .       7
     . . . X X x o . . . . . . . . . . .      8
    . . . X O x x o x . . x . . . . . . .     9
   . . . . X x o o . . o o . . . . . . . .   10
  . . . . . . x x x x x x o x . . . . . . .  11
   . . . . . O x o o . . o x . . . . . . .   12
    . . . . O . x . o o o . o . . . . . .    13
     . . . . . o . x x . . . . . . . . .     14
      . . . . . . . . o . . . . . . . .      15
       . . . . . . . . . . . . . . . .       16
        . . . . . . . . . . . . . . .        17
         . . . . . . . . . . . . . .         18
          . . . . . . . . . . . . .          19
           . . . . . . . . . . . .           20
            . . . . . . . . . . .            21
  abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNO
