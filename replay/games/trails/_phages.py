"""The part of the rule sheet that Quadraphages and Hexaphages share."""

from replay.rules.about import Ruling

RULES = (
    "A turn moves the player's stones by the opponent's number, announces a new number, and moves "
    "them by that. The first turn starts at the announcement.",
    "A stone goes exactly that many cells along a line, and marks the cell that it leaves. It may "
    "cross marks and friendly stones but no opposing stone, and must land on an unmarked, empty "
    "cell.",
    "A stone that can move must. A number must let one of the player's stones move, if any does.",
    "When all the stones in succession have failed to move, the player with more marks wins.",
)
NOTATION = (
    "`b1e1 h9e9 3 e9b9 ----` is a turn: two moves, the new number, and two more, with dashes for "
    "a stone that stays. Diagrams show stones as capitals and marks as small letters.",
    "Standard: `b1-e1 h9-e9 =3 e9-b9`. The set-up keys `P1` and `P2` give another start; a printed "
    "match's is inferred from where its stones first move.",
)
ENDINGS = (
    Ruling(
        "The game stops after a whole turn of each player in which no stone moves. Its result "
        "stands, and may be claimed, as soon as no number would let any stone move.",
        "The rules do not say whether failing on one unlucky number is enough; we wait until "
        "each player has had the choice of number. No match is played out.",
    ),
    Ruling("Equal marks draw.", "Our choice; the rules are silent."),
)
