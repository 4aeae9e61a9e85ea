name: Rambo Walls
designer: João Pedro Neto and Bill Taylor
year: 2005
source: sagme.blogspot.com/2005/07/rambo-walls.html
unplayable: its post only adds seven powers to SAS Walls, of whose rules we have no copy

rules:
  - It is SAS Walls on a board of 13 by 13, where each player starts with one of each of seven
    powers. To use a power takes the place of building a wall.
  - A grenade destroys half of a wall for good, and an archway keeps the side between two cells from
    being walled.
  - A jeep gives the piece three moves in one turn, and a rope takes it over a wall beside it.
  - An L-wall is a bent wall of two halves. A wall with a friendly pivot in its middle may be turned
    through a right angle.
  - An obstacle makes its cell take a whole turn to cross.
