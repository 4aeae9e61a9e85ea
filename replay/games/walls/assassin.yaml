name: Assassin
designer: João Pedro Neto and Bill Taylor
source: sagme.blogspot.com/2005/03/quoridor-variant.html
unplayable: the catalogue only names it, and we have no copy of the post with its rules
