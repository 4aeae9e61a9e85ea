# The moves and diagrams are the players' own, slips included. Only the spacing is ours.
order: 9
tags:
  Game: toils
  First: Bill
  Second: João
  Credit: João Pedro Neto and Bill Taylor, The Taylor-Neto Games (World of Abstract Games, 2025)
printed: |2
       Bill-O             Joao-X
       =================================
   1.  ..  ..  c6  g2     c7  b6  g6  c2
   2.  b2  b7  c5  f7     b5  b3  f3  d7
   3.  b4  d5  g5  g3     d8  h6  g4  c3
   4.  d6  c1  e1  e3     g1  c8  a6  f4
   5.  e4  e7  h7  b1     a7  f6  h4  c4
   6.  resign

  a b c d e f g h
  . . x x . . . .   8
  X o x x o o . o   7
  x x o o . X x x   6
  . x o o . . o .   5
  . o X . o x x X   4
  . x x . o x o .   3
  . o x . . . o .   2
  . o o . o . x .   1
  a b c d e f g h

  Bill still has to make: T I L S
  Joao still has to make: I
