name: SAS Fences
designer: João Pedro Neto and Bill Taylor
source: sagme.blogspot.com/2006/01/sas-fences.html
unplayable: the catalogue only names it, and we have no copy of the post with its rules
