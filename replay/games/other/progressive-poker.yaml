name: Progressive Poker
source: Progressive Poker, sagme.blogspot.com, March 2007
unplayable: no rules are at hand; the catalogue gives only the goal, a majority of hands
