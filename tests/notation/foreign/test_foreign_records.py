import pytest

from tests.documents import summary

HEXGUI = "(;AP[HexGui:0.9]FF[4]GM[11]SZ[3]PB[Ann]PW[Ben]{})"
GOLEM = "(;FF[4]EV[{}.ch.1.1.1]PB[Ann]PW[Ben]{}SO[http://www.littlegolem.com];{})"
PENTE = '[Game "{}"]\n[Date "04/08/2016"]\n[Player 1 Name "Ann"]\n[Player 2 Name "Ben"]\n\n{}\n'
PAIR = ["Ann", "Ben"]


@pytest.mark.parametrize(
    ("record", "expected"),
    [
        (HEXGUI.format("RE[B+];B[a1];W[b1];B[a2];W[b2];B[a3]"), ("hex", 5, "verified")),
        (HEXGUI.format("RE[W+];B[a1];W[b1];B[a2];W[b2];B[a3]"), ("hex", 5, "faulty")),
        (HEXGUI.format(";B[a1];W[a1]"), ("hex", 2, "faulty")),
        (HEXGUI.format(";B[a1]C[a \\] b](;W[b1];B[resign])(;W[c1])"), ("hex", 2, "legal")),
        (HEXGUI.format(";B[a2];W[swap-pieces];B[a2];W[c1]"), ("hex", 4, "legal")),
        (HEXGUI.format(";B[a2];W[swap-pieces];B[b1]"), ("hex", 3, "faulty")),
        (GOLEM.format("hex", "SZ[13]", "W[ab];B[swap];W[ab];B[resign]"), ("hex", 3, "legal")),
        (GOLEM.format("connect6", "", "B[j10];W[j9l11];B[k9l8]"), ("connect6", 3, "legal")),
        (GOLEM.format("gomoku", "SZ[15]", "B[hh];W[hi];B[ii]"), ("gomoku", 3, "legal")),
        ("(;GM[4]SZ[15]PB[Ann]PW[Ben];B[hh];W[hi];B[hh])", ("gomoku", 3, "faulty")),
        (PENTE.format("Pente", "1. K10 L10 2. N10 J9 *"), ("pente", 4, "legal")),
        (PENTE.format("Connect6", "1. K10 L10 2. N10 J9 3. J8"), ("connect6", 3, "legal")),
        (
            "Piskvorky 20x20, 11:11, 0\n10,10,0\n20,20,5\nAnn.zip\nBen.zip\n-1",
            ("gomoku", 2, "legal"),
        ),
    ],
)
def test_records(read, record, expected):
    assert summary(read(record).matches) == [(*expected, PAIR)]
    assert summary(read(record.replace("\n", "\r\n").encode("utf-16")).matches)[0][:3] == expected
    assert summary(read(record.replace("\n", "\r").encode()).matches)[0][:3] == expected


def test_a_finding_points_at_its_move_in_the_file(read):
    record = HEXGUI.format("\n;B[a1]\n  ;W[a1]")
    finding = read(record).matches[0]["findings"][0]
    assert (finding["line"], finding["column"]) == (3, 6)


def test_records_among_the_words_of_a_mail(read):
    text = (
        "From: ann@example.org\nDate: 7 Mar 2011 10:00 +0000\n\n"
        "See <http://www.trmph.com/hex/board#5,a1b2c3d4>, or this:\n"
        + HEXGUI.format(";B[a1]\n;W[b1]")
    )
    matches = read(text).matches
    assert sorted((m["game"], m["turns"], m["date"]) for m in matches) == [
        ("hex", 2, "2011.03.07"),
        ("hex", 4, "2011.03.07"),
    ]


PBEM = """From: server@example.org
Date: 7 Mar 2011 10:00 +0000
Subject: Gomoku Board 1234

Summary of Gomoku Board 1234

It is now ann's turn to move.

     Eks (X)          Ohs (O)
     ann              ben
{}

     A B C D E F G H I
   9 . . . . . . . . . 9
   8 . . . . . . . . . 8
   7 . . . . . . . . . 7
   6 . . . . . . . . . 6
   5 . . . O X X . . . 5
   4 . . . O X . . . . 4
   3 . . . . O . . . . 3
   2 . . . . . . . . . 2
   1 . . . . . . . . . 1
     A B C D E F G H I
"""


@pytest.mark.parametrize(
    "moves",
    [
        "   1 e5             2 d4\n   3 e4             4 e3\n   5 f5             6 d5",
        "   1. E5              D4\n   2. E4              E3\n   3. F5              D5",
    ],
)
def test_a_board_from_the_pbem_server(read, moves):
    assert summary(read(PBEM.format(moves)).matches) == [("gomoku", 6, "verified", ["ann", "ben"])]


@pytest.mark.parametrize(
    ("record", "name"),
    [
        ("(;GM[1]SZ[19];B[dd];W[pp])", "an SGF record of Go, which is not read"),
        ("(;FF[4]SZ[19];B[dd])", "an SGF record of Go"),
        (GOLEM.format("twixt", "", "B[dd]"), "an SGF record of twixt"),
        ("(;GM[11]SZ[5]AB[a1];W[b1])", "set up and not played"),
        (PENTE.format("Keryo-Pente", "1. K10"), "pente.org's record of Keryo-Pente"),
        ("http://www.trmph.com/havannah/board#5,a1b2", "a trmph address of havannah"),
        ("Zillions Save Game File Version 0.02\n", "a game saved by Zillions"),
        ('[Event "Club"]\n[White "Ann"]\n[Black "Ben"]\n[Result "*"]\n\n1. e4 Nf6 *\n', "PGN"),
    ],
)
def test_a_format_that_is_not_read_is_named(read, record, name):
    result = read(record)
    assert (result.matches, name in result.stderr) == ([], True)


@pytest.mark.parametrize("match_id", ["toils-1", "loopy-2", "slime-mould-1"])
def test_our_own_sgf_reads_back(run, read, match_id):
    (original,) = run("verify", match_id, "--json").json["matches"]
    (match,) = read(run("convert", match_id, "--to", "sgf").stdout).matches
    facts = ("game", "turns", "players", "final")
    assert [match[fact] for fact in facts] == [original[fact] for fact in facts]


@pytest.mark.parametrize("name", ["hex-one-slip", "hex-12", "hex-dates"])
def test_every_hex_match_exports_as_hex_with_valid_dates(run, read, fixtures, name):
    path = fixtures / f"sources/{name}.agn"
    text = run("convert", path, "--to", "sgf").stdout
    assert "GM[11]" in text
    assert "DT[2011-27" not in text
    (match,) = run("verify", path, "--json").json["matches"]
    assert summary(read(text).matches) == summary([match])


@pytest.mark.parametrize(
    ("name", "game", "turns", "size", "winner"),
    [
        ("little-golem.hsgf", "hex", 45, 13, "first"),
        ("little-golem-connect6.sgf", "connect6", 4, 19, None),
        ("pente-org.pgn", "pente", 38, 19, "second"),
        ("gomocup.psq", "gomoku", 23, 20, None),
        ("trmph.txt", "hex", 63, 13, None),
    ],
)
def test_real_records(run, shared, name, game, turns, size, winner):
    (match,) = run("verify", shared / "foreign" / name, "--json").json["matches"]
    assert (match["game"], match["turns"], match["findings"]) == (game, turns, [])
    assert (int(match["options"]["size"]), match["winner"]) == (size, winner)


def test_a_folder_of_real_hex_games(run, shared):
    folder = shared / "foreign/hex-olympiad"
    matches = run("verify", folder, "--json").json["matches"]
    assert len(matches) == len(list(folder.iterdir()))
    assert {match["verdict"] for match in matches} <= {"legal", "verified"}
