name: Floe
source: An untitled rule text, with no author or match; the name is ours
played_on: hexagon of side 4, with a hole in the centre

board: hexagon
size: 4
passing: when stuck
options: {side: {high: 13, published: each player has 18 or 30 penguins, faithful: [4, 5]}}

rules:
  - Each space gets one penguin, half of them Black and half White, by a deal or by placing in turn.
    Black moves first.
  - A penguin that is alone moves one to three spaces in a line, over and onto penguins only. The
    space that it leaves is gone. A player with no move passes.
  - It may join one penguin, or two of its own side. On a mixed pair, it bumps the opponent's
    penguin off. It may not land on two opponents or on three penguins.
  - If the ice splits, only the piece with most penguins stays afloat. A tie goes to the piece with
    the moved penguin, then to the one with more of the mover's.
  - After two passes in a row, each space of one colour scores its penguins. The higher score wins,
    and Black wins a tie.
notation_notes:
  - "`c3-c5` joins and `c3:c5` bumps. The set-up `P1=a1,a4,...` lists Black's spaces in a deal;
    without it, the record opens with placements, `@c3`."
  - Lines run along a file, along a rank, or as from a1 to b2. The hole is d4, or e5 on the large
    board, `side=5`.
  - In text diagrams x, X and B are one, two and three Black penguins; o, O and W are White's; m is
    a mixed pair. The letters name the middle row's spaces, and each file slants up to the left.
rulings:
  - decision: Any space with penguins may be crossed, even a full huddle.
    evidence: The text limits only where a penguin lands.
  - decision: Penguins are counted after the bump. If every tie-break fails, the piece with the
      earliest space, by file and then rank, stays afloat.
    evidence: "Our choice: the rule text does not say."
