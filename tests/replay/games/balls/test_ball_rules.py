import pytest


def test_the_ball_goes_as_far_as_the_group_is_large(duel):
    game = duel("iqishiqi").play("@a8/o8-q8")
    assert game.refusal("@b7/q8-s8") == "distance"
    assert game.refusal("@h1/q8-s8") == "sight"
    assert "@b7/q8-u8" in game.moves  # by way of a8, which sees the ball


@pytest.mark.parametrize(
    ("ball", "move", "winners"),
    [
        ("d2", "@c3/d2-e1", [0, 0]),
        ("f4", "@g3/f4-e5", [1, 1]),
        ("g3", "@e3/g3-i3", [0, 1]),
    ],
    ids=["top edge", "bottom edge", "corner"],
)
def test_an_edge_wins_for_its_owner_and_a_corner_for_the_mover(duel, ball, move, winners):
    games = [duel("iqishiqi", side=3) for _ in winners]
    arranged = (game.arrange(mover, ball=game.bits(ball)) for mover, game in enumerate(games))
    assert [game.play(move).winner for game in arranged] == winners


def one_move_from_stuck(game, **fields):
    """A drop on a3 sends the ball to the centre, where every later drop joins too large a group."""
    return game.arrange(
        ball=game.bits("c3"), neutral=game.bits("c1 e1 g1 h2 i3 h4 g5 e5 c5"), **fields
    )


def test_a_player_without_a_drop_loses_iqishiqi(duel):
    assert one_move_from_stuck(duel("iqishiqi", side=3)).play("@a3/c3-e3").winner == 0


def test_ending_the_game_during_the_auction_loses(duel):
    assert duel("weituweiqi", side=3).play("@a3/e3-g3|@e3/g3-i3").winner == 0
    assert one_move_from_stuck(duel("weituweiqi", side=3)).play("@a3/c3-e3").winner == 1


def test_after_the_auction_the_rim_wins_for_the_escaper(duel):
    assert duel("weituweiqi", side=3).play("@a3/e3-g3|adopt|@e3/g3-i3").winner == 0
    assert duel("weituweiqi", side=3).play("adopt|@a3/e3-g3|@e3/g3-i3").winner == 1


def test_after_the_auction_a_stuck_ball_wins_for_the_blocker(duel):
    game = one_move_from_stuck(duel("weituweiqi", side=3), mover=1, memory=(False,))
    assert game.play("@a3/c3-e3").winner == 0


def test_a_stone_beside_the_pin_must_push_it_short_of_the_rim(duel):
    game = duel("hex-pushpin")
    assert game.refusal("@e4") == "push"
    assert game.refusal("@e4/g4-m4") == "rim"
    assert game.refusal("@e4/g4-h3") == "push"
    assert game.refusal("@c4/g4-i4") == "step"


@pytest.mark.parametrize(
    ("turns", "winner"),
    [("pass|pass", "draw"), ("@k4|@a4|@e4/g4-i4|pass|pass", 0), ("@a4|@k4|@e4/g4-i4|pass|pass", 1)],
)
def test_two_passes_count_the_stones_by_the_pin(duel, turns, winner):
    assert duel("hex-pushpin").play(turns).winner == winner


def test_both_balls_must_move_in_a_turn(duel):
    assert duel("push-and-pull").refusal("@o5/g5-k5") == "must-move"
    assert duel("push-and-pull", must_move="own").may_stop_after("@o5/g5-k5")
    assert duel("push-and-pull").play("@o5/g5-k5/s9-u11").refusal("@m1 @a7") == "must-move"


def test_a_first_drop_may_not_dodge_that_duty(duel):
    game = duel("push-and-pull", {"balls": "c1,e5"}, side=3)
    assert game.arrange(stones=game.bits("b2 d2")).refusal("@e1") == "must-move"


def test_a_ball_needs_a_clear_line_to_the_drop(duel):
    game = duel("push-and-pull")
    assert game.arrange(stones=game.bits("k5")).refusal("@o5/g5-e5") == "sight"


@pytest.mark.parametrize(
    ("stones", "winner"), [("b2 d2 h4 f4", "draw"), ("b2 d2", 1), ("h4 f4", 0), ("", None)]
)
def test_an_immovable_ball_loses(duel, stones, winner):
    game = duel("push-and-pull", {"balls": "e1,e5"}, side=3).arrange(turn=2)
    game.arrange(stones=game.bits(stones)).play("@g1/e1-c1 @c5/e5-g5")
    assert game.winner == winner


def test_directions_in_whole_or_in_part(replayed):
    table = "WEITUWEIQI\n======\n\n1. c6e  q6w\n2. r7   d7\n3. g2   q8\n4. e8{}  adopt\n"
    assert replayed(table.format("ne"))["final"] == replayed(table.format("n"))["final"]
    assert replayed(table.format("ne"))["verdict"] == "legal"
    assert replayed(table.format("w"))["findings"][0]["token"] == "e8w"


def test_pushpin_distances(replayed):
    table = "HEX PUSHPIN\n======\n\n1. i4 2   d3 1\n2. m4!-   j1 -\n3. j7 -   {}\n4. resigns\n"
    assert [f["token"] for f in replayed(table.format("d7 -"))["findings"]] == ["d3 1"]
    sound = table.replace("d3 1", "a4 1")
    assert replayed(sound.format("d7 -"))["verdict"] == "legal"
    assert replayed(sound.format("d7 1"))["findings"][0]["token"] == "d7 1"


def test_a_miscounted_pull_is_named_and_play_goes_on(replayed):
    table = (
        "PUSH AND PULL\n======\n\n1. o5 -4 0   w9 1 --\n2. k3 1 --   u9 2 --\n3. e13 any   resign\n"
    )
    report = replayed(table)
    assert report["options"]["must_move"] == "own"
    assert (report["findings"][0]["token"], report["findings"][0]["cells"]) == ("o5 -4 0", ["o5"])


def test_a_stone_out_of_line_is_one_finding_and_later_moves_place_the_ball(replayed):
    rows = ("o7 -2 --    w9 1 --", "m7 1 --     s11 1 --", "f4 3 --     t8 -1 --")
    table = "".join(f"{number}.  {row}\n" for number, row in enumerate(rows, 1))
    report = replayed(f"PUSH AND PULL\n======\n\n{table}")
    assert [finding["token"] for finding in report["findings"]] == ["o7 -2 --"]
