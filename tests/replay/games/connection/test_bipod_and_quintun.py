"""Bipod and Quintun, on positions that are built for each rule."""

from tests.replay.games.connection.edge_table import Table, verify

# Bipod


def test_bipod_runner_needs_both_paths():
    table = Table("bipod", rows=2).play("@a2;adopt")
    assert table.refuses("@c2") == "colour"
    assert table.play("white@j1;@c2").winner == "nobody yet"
    assert table.play("grey@v1").position.seat(table.winner) == 0


def test_bipod_blocker_wins_by_cutting_one_path():
    table = Table("bipod", bid=3).play("@i6 @j5 @l5;adopt;grey@v5;@m6")
    assert table.position.seat(table.winner) == 1


def test_bipod_may_bar_dead_cells():
    assert Table("bipod", bid=2, dead_cells="barred").refuses("@c6 @b5;@a6") == "dead-cell"


def test_bipod_shorthand(run):
    match = verify(run, "bipod", "f1     h1", "adopt  Wj5", "j1     Gv5")
    assert match["verdict"] == "legal"
    assert match["final"] == {"first": ["f1", "h1", "j1"], "second": ["j5", "k6", "u6", "v5"]}


# Quintun


def test_quintun_new_colours():
    table = Table("quintun").play("A@g1")
    assert table.refuses("@i1") == table.refuses("B@m7") == "ring"
    assert table.refuses("B@m1") == table.refuses("B@d4") == "new-colour"
    assert table.play("B@s1").winner == "nobody yet"
    spaced = Table("quintun", new_colour="spaced").play("A@g1")
    assert spaced.refuses("B@q1") == "new-colour"
    assert spaced.play("B@s1").winner == "nobody yet"


def test_quintun_colours_grow_by_two_and_stay_whole():
    table = Table("quintun").play("A@g1;B@y7")
    assert table.refuses("A@m1") == table.refuses("A@k1 B@x6") == "one-block"
    assert table.refuses("A@i1 @m7") == table.refuses("A@i1 C@m13") == "two-neutrals"
    table.play("A@k1 A@i1;A@m1 B@x6")
    assert table.position.state.stones[2:4] == (table.cells("g1 i1 k1 m1"), table.cells("x6 y7"))


def quintun(black, white, *neutrals):
    table = Table("quintun", black, white, side=4)
    return table.put(stones=(*table.position.state.stones[:2], *map(table.cells, neutrals)))


def test_quintun_four_colours_win_for_whoever_touches_them():
    neutrals = ("d1", "f1", "h1", "", "")
    assert quintun("e2 g2 i2", "", *neutrals).play("D@k2").winner == 0
    assert quintun("", "e2 g2 i2", *neutrals).play("D@k2").winner == 1


def test_quintun_two_groups_of_three_win():
    assert quintun("e2", "", "c2", "d1", "f1", "", "").play("@g4").winner == "nobody yet"
    assert quintun("e2", "", "c2", "d1", "f1 h1", "j1", "k2").play("@i2").winner == 0


def test_quintun_shorthand(run):
    match = verify(run, "quintun", "m7     m7", "Ag1    By7", "Aki1   Bx6w5", "Am1Bv4   k7")
    assert (match["verdict"], match["turns"]) == ("legal", 8)
    assert match["final"]["second"] == ["k7", "m7"]
