# The moves and diagrams are the players' own, slips included. Only the spacing is ours.
order: 10
tags:
  Game: toils
  First: João
  Second: Bill
  Credit: João Pedro Neto and Bill Taylor, The Taylor-Neto Games (World of Abstract Games, 2025)
printed: |2
       Joao-O             Bill-XXX
       =================================
   1.  ..  ..  c6  f3     b2  b7  g2  g7
   2.  a7  b3  e4  g1     c7  d5  c2  f2
   3.  f1  a6  c3  d6     b6  h7  b1  e5
   4.  d7  c4  f4  c1     e7  e2  g5  h4
   5.  b8  e6  b4  g3     a2  c8  f7  h5
   6.  a8  e8  g8  e1     h1  e3  g4  ..  & wins

  a b c d e f g h
  o o x . o . o .   8
  o x x o x x x x   7
  o x o o o . . .   6
  . . . x x . x x   5
  . o o . o o X x   4
  . o o . X o o .   3
  x x x . x x x .   2
  . x o . o o o X   1
  a b c d e f g h

  Bilx still has to make:
  Joao still has to make: I
