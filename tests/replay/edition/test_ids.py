import shutil
from pathlib import Path
from random import Random

from replay.edition.recognition import recognise
from replay.edition.register import Likeness
from tests.correspondence import mail, table

ONE, TWO = "a1 b2 c3 d4 e6 f7 g2 h3", "k9 k7 m3 m9 a5 b7 c9 d1"


def openings(desk):
    return {name: match["printed"][0][0] for name, match in desk.matches().items()}


def test_a_match_added_above_takes_no_id(desk):
    desk.source.write_text(table(ONE) + desk.source.read_text())
    assert openings(desk) == {"gomoku-2": "a1", "gomoku-1": "e5"}


def test_a_moved_source_is_an_error_until_it_is_named_again(desk, run):
    desk.decide("gomoku-1", "--accept")
    Path("old").mkdir()
    desk.source.rename("old/slips.txt")
    lost = run("verify", "e")
    assert lost.exit_code == 2
    assert "slips.txt: no such file" in lost.stderr
    assert "its decisions are not applied" in lost.stderr
    assert "takes its place" in run("init", "e", "old/slips.txt").stderr
    assert desk.matches()["gomoku-1"]["verdict"] == "corrected"


def test_an_edition_moves_with_its_sources(desk, run, tmp_path):
    desk.decide("gomoku-1", "--accept")
    Path("away").mkdir()
    for name in ("e", "slips.txt"):
        shutil.move(name, "away")
    assert run("verify", "away/e").stdout.split()[:2] == ["gomoku-1", "corrected"]


def test_an_id_is_never_reused_and_comes_back_with_its_match(desk, run):
    printed = desk.source.read_text()
    desk.source.write_text(table("e5 z4 e4 a1 b7 c2 h8"))  # it opens alike
    assert list(desk.matches()) == ["gomoku-2"]
    assert "no source holds gomoku-1 now" in run("show", "e", "--match", "gomoku-1").stderr
    desk.source.write_text(printed)
    assert list(desk.matches()) == ["gomoku-1"]


def test_a_match_grows_by_mails_and_keeps_its_id(desk, run):
    box = Path("box.mbox")
    box.write_text(mail(11, table(ONE[:11])))
    run("init", "e", "box.mbox")
    box.write_text(mail(1, table(TWO)) + box.read_text() + mail(12, table(ONE)))
    assert openings(desk) == {"gomoku-1": "e5", "gomoku-2": "a1", "gomoku-3": "k9"}
    assert desk.matches()["gomoku-2"]["turns"] == 8


def test_an_edition_and_its_site_may_lie_in_its_source_folder(desk, run):
    assert run("init", "inner", ".").exit_code == 0
    run("site", "inner", "-o", "site")
    assert [match["id"] for match in run("scan", "inner", "--json").json["matches"]] == ["gomoku-1"]


def test_seeded_upheavals_keep_every_id():
    random = Random(4)
    cells = [f"{letter}{number}" for letter in "abcdefghi" for number in range(1, 10)]

    def fresh():
        opening = ["e5", "d4", "e4"][: random.randrange(4)]
        return opening + random.sample(cells, random.randrange(6, 40))

    def changed(moves):
        moves = moves + random.sample(cells, random.choice([0, 0, 1, 9]))
        for _ in range(random.randrange(3)):
            moves[random.randrange(len(moves))] = random.choice(cells)
        return moves

    def likeness(moves):
        return Likeness(random.choice("ab"), "", "Ann v Ben", "gomoku", " ".join(moves))

    old = {f"gomoku-{n}": fresh() for n in range(1, 401)}
    now = [(name, changed(moves)) for name, moves in old.items() if random.random() < 0.8]
    now += [(None, fresh()) for _ in range(100)]
    random.shuffle(now)
    register = {name: likeness(moves) for name, moves in old.items()}
    assert recognise([likeness(moves) for _, moves in now], register) == [name for name, _ in now]
