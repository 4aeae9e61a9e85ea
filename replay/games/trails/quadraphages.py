from replay.games.trails._phages import SHARED, Phages

OWN = (*SHARED, Phages)
