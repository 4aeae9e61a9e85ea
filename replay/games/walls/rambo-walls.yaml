name: Rambo Walls
designer: João Pedro Neto and Bill Taylor
source: sagme.blogspot.com/2005/07/rambo-walls.html
unplayable: its post only adds seven powers to SAS Walls, of whose rules we have no copy
