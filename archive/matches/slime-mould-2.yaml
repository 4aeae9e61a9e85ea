# The moves and diagrams are the players' own, slips included. Only the spacing is ours.
order: 8
tags:
  Game: slime-mould
  First: João
  Second: Bill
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



   1.  n12           p12           (Jo starts)
   2.  v10           u9            r4            t4
   3.  n12<n14j12:   j4            i3            h14
   4.  v10<z10:x12:  r4<t2:p2:     m1o1          i5:
   5.  i3:           l14<n16:n12   hi13          s17
   6.  t2u3          p2<r4t2       vw13          zy11
   7.  k9            j12<h10:l10   p12<n10l12    g5
   8.  w9            n2            w13<z10z16    t2<l2x6:
   9.  l12<j14j10    n16m15        f6            e7
  10.  t4<z4w7       n2<j2p4       z10<C7F10     A15<y17y13
  11.  n10<s5:x10:   m15<o17q15    i13<n10m13    s17r16
  12.  w7<u5:y5      C7<A9E9       x12<z14z10:   y17<w15A15

  abcdefghijklmnopqrstuvwxyzABCDEFG
          . . . . . . . . .           1
         . x x . . . . . . .          2
        . . . . . . . x . . x         3
       . . . . . x . . . . x .        4
      . . . . . . . : x . x . .       5
     . o . . . . . . . . x . . .      6
    . o . . . . . . . . < . . < x     7
   . . . . . . . . . . . . . . . .    8
  . . . . . o . . . . . . . x . x .   9
   . . . o o o . . . . . : x . . x   10
    o . . . o . . . . . . . . . x    11
     . . . . . o . . . . < . . .     12
      . . . . o . . . . . x . .      13
       . . o . o . . . . . x .       14
        . . . . . o . . . . x        15
         . . . . . o . . . x         16
          . . . o . . . x <          17
  abcdefghijklmnopqrstuvwxyzABCDEFG

  13.  q15<m15o13    f6<d8h8       k11<p16f6     j14l14
  14.  j2<n2l4       z4<D8r4       u3t4          y13<C9q13:
  15.  k9<o5:g13     r16<x16::o13: f6<i3c9       n12<i17d12
  16.  z10<r2j10:::  z14<B12x16:   u5<x8o5:      x6<z8z4
  17.  i3k3::        m15<h10:w15:  c11<e9g11     o17<k17m15
  18.  x8<q17:f8:4   n2m3:         A15y15:       A3<D6u3
  19.  g11<e9:e13    m15<w15:r10   k17<o17:m15   c9d10
  20.  m3o3          o5p4          y5<u5w3       r2t2
  21.  e9<i9g11      e13<b10h16    m13<h8r8      n14o15
  22.  B12A13        u5<m13::C13   z8<h8::q17:   z4y3
  23.  o15<q17:m13:  h10<j8:l10    d10<f12h10    i17<k15g15    (keeping score)
  24.  p4<w11i11::   A9<s17:k9::   z4y3          A13<C11y15:   b10
  25.  m15<k13o13    h16<j14l16    r8s9          g13<j10::j16  b5
  26.  A15           B14           y3<m3s9::     C9<u17u1      b9
  27.  l16<s9:z16:   f12<j12h14    j10k11        b10c11        b5
  28.  o3<k3m5       r4<x10l10:    E9<q9:x16:    u17<q17y17    b12
  29.  j12<s3:::B12: c11<g11e13    b6
  30.  m3<k5q3:      E11<C9A11:    x10<B10v12    x16<v14t16    b12

  abcdefghijklmnopqrstuvwxyzABCDEFG
          . . . . . . x . .           1
         . . . . . . . . . .          2
        . . x < . X : . x . .         3
       . . . . . . . . . . . .        4
      . . . X x . . . . . . . .       5
     . . . . . . . . . . . . . x      6
    . . . . . . . . . . . . . . x     7
   . . . . . . . . . . . . . . x .    8
  . . . . . . . . x . . . . . X . .   9
   . . . . . x . . . . . < . X . x   10
    . . O . . . . . . . x . X . <    11
     o . . . . . . . . X . . : .     12
      O . . o o o . . . . . . .      13
       . o o . . . . . X . . x       14
        o . o . . . . . . . .        15
         . o . . . . X . < .         16
          . . . . x x . . x          17
  abcdefghijklmnopqrstuvwxyzABCDEFG

  31.  h14<x14:p6    d12<f10h12    b9
  32.  k5<m3o5:      q17<k17:n14:: E7<s7y13      v12<x10z12    b18
  33.  j14<m11:p14:  k15:l16       h12<e9k15     e13f14        b13
  34.  m5<o3q5       z12<t6n12:    x10<z12v12    t16<x16r14:   b19
  35.  k15<m13:m17   g15<e13i13    g11<d8m11     b15
  36.  t6<r4r8       z12<t6n12::   v12<x14z12    y17<w15A15    b21
  37.  m17<q17k15    k13<m11:m15   f14<j14d12    f10<c7l10     b15
  38.  k3<y3d10:     r8<v12n12:    y13<p4g13::   A15<y13y17    b23
  39.  c7<e9:g7      l10:m11       j14<r14:n10   d12:f12       b17
  40.  z12<o1g12:    r4<y11k11:    p10:          y3<w1u3       b23
  41.  e9<g11:c7     m15<j12:s15   g7f8          q17r16        b19
  42.  w15<r10m15::  o5<u11i11::   u3<s1s5       D6C7          b24
  43.  resign

  abcdefghijklmnopqrstuvwxyzABCDEFG
          . . . x . X x x .           1
         . . . . . . . . . .          2
        . . . x x x . < x . .         3
       . . . . . x . . . . . .        4
      . . . . . < x X . . . . .       5
     . . . . . . . . x . . . . .      6
    o . . . . . . . x . . . . X .     7
   . o o . . . . . . . . . . . x .    8
  . . . . . . . . . . . . . . x . .   9
   . . . . . . . x X . . . . x . x   10
    . . : X . . . . . X x x x . .    11
     . . . : . . . . . x . . . .     12
      . . . . . . . . . . x . .      13
       . . . . . . o . . x . x       14
        . . : X . . o . < . .        15
         . . : . . o . . x .         16
          . . . . . . . . x          17
  abcdefghijklmnopqrstuvwxyzABCDEFG
