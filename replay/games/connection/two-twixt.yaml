name: 2-Twixt
source: Hixt, sagme.blogspot.com, May 2007
unplayable: no rules are at hand; the catalogue says only that it is Twixt with more moves
