# The correspondents, whose names the records shorten and fuse with a colour: Bx, Bilx, JoaO.
- Bill
- João
