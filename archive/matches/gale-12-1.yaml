# The moves and diagrams are the players' own, slips included. Only the spacing is ours.
order: 13
tags:
  Game: gale-12
  First: Bill
  Second: João
  Credit: João Pedro Neto and Bill Taylor, The Taylor-Neto Games (World of Abstract Games, 2025)
printed: |2
       Bx          Jo
       ===================
   1.  --  f2      f8  j10
   2.  h0  j7      h8  h12
   3.  f12 d8      d10 i9
   4.  f4  e9      f10 i11
   5.  b10 l10     b8  k9
   6.  b12 g9      c9  d6
   7.  g11 b6      c7  l8
   8.  e7  h6      f6  h4
   9.  j4  g7      g5  j2
  10.  i5  l2      resigns

  a b c d e f g h i j k l m
    .   .   x   .   .   x     1
  ,   ,   , x ,   o o o x ,   2
    .   .   x   .   x   x     3
  ,   ,   , x o o o x ,   ,   4
    x   .   x o x x x   .     5
  , x o o o o o x ,   ,   ,   6
    x o x x x x x   x   .     7
  o o o x o o o o o x o o o   8
    x o x x x x x o x o x     9
  , x o o o o o x o o o x ,  10
    x   .   x x x o .   x    11
  , x ,   , x o o o   ,   ,  12
    x   .   x   .   .   .    13
  a b c d e f g h i j k l m
