# What a rule sheet takes for granted, for a reader who has never seen the game.

# A term is explained wherever a game's page uses one of its words.
terms:
  - {term: Hexagon of side N, words: "hexagon of side", means: "A six-sided board of six-sided cells, with N cells along each edge. A cell touches six others, and straight lines run in three directions."}
  - {term: Torus, words: torus, means: "A board that wraps round: the left edge touches the right one, and the top touches the bottom."}
  - {term: Friend, words: "friends?|friendly", means: "A piece of the player who is moving."}
  - {term: Neutral, words: "neutrals?", means: "Belonging to neither player."}
  - {term: Drop, words: "drops?|dropped|dropping", means: "To put a new piece on the board."}
  - {term: Orthogonal, words: "orthogonal(?:ly)?", means: "Along a row or a column, and not diagonally."}
  - {term: Rank and file, words: "rank", means: "A rank is a row, and a file is a column."}
  - {term: Like a queen, words: "queen", means: "Any distance in a straight line, along a row, a column or a diagonal."}
  - {term: Group, words: "groups?", means: "All the pieces of one colour that are joined to each other, neighbour to neighbour. A lone piece is a group of one."}
  - {term: Chain, words: "chains?(?! of hops)", means: "An unbroken path of one player's pieces."}
  - {term: Liberty, words: "liberty", means: "An empty cell next to a group. On a square board, diagonals do not count."}
  - {term: Territory, words: "stones and territory|controlled cells", means: "Empty regions that touch the stones of one side only."}
  - {term: Suicide, words: "suicide", means: "A move that leaves one's own group with no liberty."}
  - {term: Ko, words: "ko", means: "A stone that has just captured a single stone, and could itself be captured straight back."}
  - {term: Komi, words: "komi", means: "Points given to make up for moving second."}
  - {term: Swap sides, words: "swap sides", means: "To take over the opponent's side and what it has played, in place of a move. It keeps the opener from starting too strongly."}
  - {term: Inferred, words: "inferred", means: "Never published; we worked it out from the matches."}

# `goal` goes before the sheet's own words on winning, `opener` replaces what would be worked out,
# `pieces` says how the figures draw what the rules name, and `rules` go before the sheet's.
games:
  bipod:
    goal: One player, Runner, tries to cross the board twice, and the other, Blocker, to prevent it.
  caduceus:
    goal: Box in one of the opponent's snakes.
    pieces: A crowned stone is a snake's head.
  coy-lips:
    goal: Build each of the seven shapes that four touching stones can make.
  diabalex:
    pieces: The crowned stone is the King, and the others are soldiers.
  floe:
    pieces: A stone is a penguin, and a number says how many share a space. Blue spaces are gone.
  four-couleur:
    pieces: B is white, T yellow, J blue and N black. So White also plays yellow, and Black blue.
  hex-pushpin:
    pieces: The ball is the pin.
  hexagonal-election:
    goal: The board's lines run in three directions. Hold most cells of a line to take it, and most lines of a direction to take that.
  hexaphages: &phages
    pieces: The crowned stones move, and the plain ones are the marks that they leave.
  hydra: &heads
    pieces: A ball is a head, and green cells are spent.
  islets:
    goal: Score points by fencing off parts of the board with lines.
  linchen:
    pieces: Crowned stones are movers, and plain ones are feeders.
  loopy:
    goal: A loop is a chain that closes round at least one cell, which may be empty or hold any stone.
  lumberjack:
    goal: Grow the largest grove, which is a group of your own trees, until neither planting nor felling is possible.
    pieces: The red pawn is the lumberjack.
  medusa: *heads
  orouborus:
    pieces: Crowned stones are the worm's ends.
  penguins:
    goal: Collect more fish than the opponent.
    pieces: A pawn is a penguin, a number counts a cell's fish, and dark cells are eaten.
  quadraphages: *phages
  quickwin-hex:
    goal: Two games of Hex are played at once. In Hex, each colour tries to join its two edges with one chain.
    opener: The first player opens on the left board. From then on each player answers on one board and then leads on the other.
    rules: [A move places one stone on an empty cell.]
  quintun:
    goal: Join your stones to the coloured neutral stones that both players put round the rim.
  shooter:
    opener: The Shooter opens, by naming the Mover that must move.
    pieces: The Movers are blue, the one just named is crowned, and spent shots are red.
  slimetrail:
    pieces: The white stone is the head, black stones are spent cells, and the tinted corners are the goals.
  spiders:
    opener: Either side may open.
  tartan:
    pieces: J is blue, N green, B red and T yellow. A capital marks a cell whose colour was forced.
    rules: ["A domino covers two touching cells, one in each of its colours. A cell is unfillable if it touches all four colours, or lies where no domino fits."]
  three-connection:
    goal: In Y, a player joins all three edges of the triangle with one chain. In Gale and Hex, each joins their own two edges.
    rules: ["A move places a stone in Y or Hex, or in Gale builds a bridge between two neighbouring posts of the mover's. Bridges never cross."]
  three-lines:
    goal: Score points by fencing off parts of the board with lines.
  toils:
    goal: Build each of the five shapes that four stones side by side can make. They look like the letters T, O, I, L and S.
  tri-y:
    goal: A game of Y is won by joining all three edges of its triangle with one chain.
  triangle-quadrex:
    rules: ["As in Quadrex, when a small square holds two like stones on a diagonal and one of the other colour, its fourth cell is filled in the colour of the pair."]
  tricouleur: &crowned
    pieces: The first player's pieces are crowned.
  tricouleur-hexxagon: *crowned
  un:
    opener: One player puts the stone on any cell, and the other then chooses who slides first.
    pieces: The ball is the one stone, and green cells are closed.
  weituweiqi:
    goal: One player, the Escaper, tries to get the ball to the rim, and the other, the Blocker, to prevent it. An opening auction settles who is which.
    rules: ["A turn drops a neutral stone, whose group must have a stone with a clear line to the ball. The ball goes straight away from that stone, as many cells as the group has stones, all of them empty."]
