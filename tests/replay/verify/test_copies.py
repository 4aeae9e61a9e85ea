import replay

EARLY = """Toils

1.   .. .. c6 g2     c7 b6 g6 c2
2.   b2 b7

  a b c d e f g h
  . . . . . . . .  8
  . o x . . . . .  7
  . x o . . . x .  6
  . . . . . . . .  5
  . . . . . . . .  4
  . . . . . . . .  3
  . o x . . . o .  2
  . . . . . . . .  1

"""


def test_a_copy_that_stops_in_mid_turn_is_not_held_against_the_whole_turn(fixtures):
    (match,) = replay.read_text(EARLY + (fixtures / "inputs/plain.txt").read_text("utf-8"))
    assert match.verdict == "verified"
    assert match.not_checked == ("the diagram at line 7, printed in mid-turn",)
