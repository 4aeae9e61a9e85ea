# The moves and diagrams are the players' own, slips included. Only the spacing is ours.
order: 14
tags:
  Game: gale-12
  First: João
  Second: Bill
  Credit: João Pedro Neto and Bill Taylor, The Taylor-Neto Games (World of Abstract Games, 2025)
printed: |2
       Jo          Bx
       ===================
   1.  --  h6      f6  f8
   2.  f2  h2      d2  d4
   3.  e5  f12     d13 d10
   4.  d6  e9      l2  l12
   5.  j6  i5      b6  l6
   6.  b8  l4      i3  k3
   7.  f4  h4      c7  l8
   8.  j4  c5      resign

  a b c d e f g h i j k l m
    .   x   .   .   .   x     1
  ,   , x o o o o o   , x ,   2
    .   x o .   x x x x x     3
  ,   O x o o o o o O o o o   4
    x O x o x   . o .   x     5
  , x o o o x o o o o o x ,   6
    x x x , x   .   .   x     7
  o o o , o x ,   ,   , x ,   8
    .   x o x   .   .   x     9
  ,   , x o   ,   ,   ,   ,  10
    .   x   .   .   .   x    11
  ,   , x o o o   ,   , x ,  12
    .   x   .   .   .   x    13
  a b c d e f g h i j k l m
