# Model-transcribed from the three numbered pictures on the Stiletto page. The match is by Bill
# Taylor and João Pedro Neto.
MATCH_TEXT = (
    "n9, m8, m10, o8, n11, n8, l8, o9, l9, o12, k8, j7, l11, l10, k12, j13, k11, o11, o10, p8, "
    "q8, m11, k9, k10, n10, n12, p9, m12 r7, j10 m7, i11 n6, l12, i9, j9, m9, h11 i10, g12 l7, "
    "p10, q10, j11 h9, l13 g8, j12, j8, h12 h10"
)
MATCH = MATCH_TEXT.split(", ")


def standard(turns):
    return "|".join(" ".join(f"@{cell}" for cell in turn.split()) for turn in turns)


def test_the_published_match_is_legal_and_ends_on_its_three_marked_threats(table):
    played = table("dagger-gomoku").play(standard(MATCH))
    game, black = played.game, played.position.state.stones[0]
    empty = set(game.board.names) - played.stones(0) - played.stones(1)
    threats = {
        name
        for name in empty
        if any(game.rules.endings[0].winning_rows(black, game.board.index[name]))
    }
    assert (len(MATCH), played.winner, threats) == (43, None, {"h13", "i12", "h8"})
    assert played.play("@h13 @h8|@i12").winner == 0


def test_the_match_reads_from_a_table(verify):
    turns = [*MATCH, ""]
    rows = [f"{n // 2 + 1:2}. {turns[n]:10}{turns[n + 1]}" for n in range(0, len(MATCH), 2)]
    report = verify("dagger-gomoku", "\n".join(rows))
    assert [" ".join(turn) for turn in report["printed"]] == MATCH
    assert report["verdict"] == "legal"


def test_black_could_not_have_used_the_dagger_in_place_of_a_waiting_move(table):
    assert table("dagger-gomoku").play(standard(MATCH[:36])).refusal("@j11 @h9") == "dagger"


def test_only_the_holder_places_two_stones(table):
    played = table("dagger-gomoku")
    assert played.refusal("@a1 @c1") == "dagger"
    assert played.play("@a1|@a3 @c3|@e1").refusal("@a5 @c5") == "dagger"


def test_the_dagger_may_not_make_five_from_three_but_may_from_four(table):
    assert table("dagger-gomoku").set_up("", "a1 b1 c1", 1).refusal("@e1 @d1") == "dagger"
    assert table("dagger-gomoku").set_up("", "a1 b1 c1 d1", 1).play("@k9 @e1").winner == 1


def test_a_second_use_running_must_block_the_threat(table):
    assert table("dagger-gomoku").play(standard(MATCH[:29])).refusal("@a1 @a3") == "dagger"
