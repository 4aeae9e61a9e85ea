# The moves and diagrams are the players' own, slips included. Only the spacing is ours.
order: 7
tags:
  Game: slime-mould
  First: Bill
  Second: João
  Credit: João Pedro Neto and Bill Taylor, The Taylor-Neto Games (World of Abstract Games, 2025)
printed: |2
  abcdefghijklmnopqrstuvwxyzABCDEFG
          . . x . . . o . .           1
         . . . . . . . . . .          2
        o . . . . . . . . . x         3
       . . . o . . . . x . . .        4
      . . . . . . x . . . . . .       5
     . . x . . . . . . . . o . .      6
    o . . . . . . . . x . . . . x     7
   . . . . . o . . . . . . . . . .    8
  . . . x . . . . . . . . . o . . .   9
   . . . . . . . . . . x . . . . .   10
    o . . . . o . . . . . . . . x    11
     . . x . . . . . . . . o . .     12
      . . . . . . o . . . . . .      13
       . . . o . . . . x . . .       14
        o . . . . . . . . . x        15
         . . . . . . . . . .         16
          . . x . . . o . .          17
  abcdefghijklmnopqrstuvwxyzABCDEFG



   1.  p12           m9            (Bill starts as o, odd turns)
   2.  y3            s5            y15           h8
   3.  i3            m9l10         p12o11        z10
   4.  s5t4          D8            t10           u9
   5.  l10<r10:i7::  z10y11        i15           k15
   6.  v4<t2:x6:     m17l16:       x4            s9:
   7.  z12<D12:x14:: m11<q11i11:   k15:          i3j4
   8.  t2s3          x4w5          r10:          B8
   9.  A11           C11           p10:          j4<h6l2:
  10.  resign

  abcdefghijklmnopqrstuvwxyzABCDEFG
          . . : . . . . . .           1
         . . o . . . . . . .          2
        . . . . . . x . . . .         3
       . . < o . . . x . . . .        4
      . . . . . . . . . x . . .       5
     . . o . . . . . . . x . . .      6
    o . . o . . . . . . . . . . .     7
   . . . . . . . . . . . . . x . .    8
  . . . . . . . . . . . . . . . . .   9
   . . . . . . . o : . . . . . . .   10
    o . . o . . , . . . . , o o .    11
     . . . . . . . . . . . . . ,     12
      . . . . . . . . . . . . .      13
       . . . . . . . . . o . .       14
        . . o . . . . . . . .        15
         . . . . . . . . . .         16
          . . . . . . o . .          17
  abcdefghijklmnopqrstuvwxyzABCDEFG
