import re
import textwrap

from notation.reading import read_text


def rows(match):
    return [(row.label, [word.text for word in row.words]) for row in match.rows]


def plain(fixtures):
    return (fixtures / "inputs/plain.txt").read_text()


def test_stacked_margins(run, fixtures):
    text = re.sub("(?m)^", ": | ", plain(fixtures))
    assert run("verify", "-", "--json", stdin=text).json["matches"][0]["verdict"] == "verified"


def test_a_board_with_no_spaces_between_its_cells(run, fixtures):
    table, board = plain(fixtures).split("resign")
    text = table + "resign" + re.sub(r"(?<=\S) (?=\S)", "", board)
    assert run("verify", "-", "--json", stdin=text).json["matches"][0]["verdict"] == "verified"


def test_a_wide_table_wrapped_at_72_columns():
    lines = [
        f"{'. ' * 15}    {n}.  a{n}  b{n}  c{n}  d{n}    {n + 6:>2}.  e{n}  f{n}  g{n}  h{n}  i{n}"
        for n in range(1, 7)
    ]
    wrapped = [part for line in lines for part in textwrap.wrap(line, 72)]
    assert len(wrapped) == 12
    (whole,) = read_text("\n".join(lines), "x")
    for margin in ("", "> "):
        (match,) = read_text("".join(f"{margin}{line}\n" for line in wrapped), "x")
        assert rows(match) == rows(whole)
        assert match.rows[-1].words[-1].line == 12


def test_all_after_a_move_is_part_of_it():
    text = "Dance\n\n" + "".join(f" {n}.  h{n}.3 all     p{n}.3 all\n" for n in range(1, 5))
    assert len(rows(*read_text(text, "x"))) == 4


def test_a_game_that_only_a_sentence_names(run, fixtures):
    other = "Snares\n\n" + "".join(f"{n}. a{n} b{n}\n" for n in range(1, 7))

    def game(sentence):
        text = other + plain(fixtures).replace("Toils", f"\n{sentence}")
        return run("verify", "-", "--json", stdin=text).json["matches"][1]["game"]

    assert game("Years later they proposed Toils, with four stones a turn.") == "toils"
    assert game("Years later they tried a variant of Toils, with other shapes.") is None
