import re
from io import BytesIO
from xml.etree import ElementTree

import pypdfium2
import pytest
from PIL import Image, ImageChops

import replay
from notation.layout.scripts import script_cells
from replay.api.boards import boards_in
from replay.draw.gif import to_gif
from replay.draw.raster import to_png
from replay.draw.script_calls import script_call, script_position
from replay.draw.story import Story
from replay.games import find_game

RECORD = '[Game "gomoku"]\n[First "{}"]\n1. @h8 2. @h9 3. @i9 (3. @j7? 4. @i8 (4. @g7)) 4. @j10\n'


@pytest.fixture
def draw(run, tmp_path):
    def invoke(text, *options, name="figure.svg", status=0):
        source = tmp_path / "source.txt"
        source.write_text(text, "utf-8")
        result = run("diagram", source if "\n" in text else text, *options, "-o", tmp_path / name)
        assert result.exit_code == status, result.stderr
        return result.stderr if status == 2 else (tmp_path / name).read_bytes()

    return invoke


def texts(svg):
    return [e.text for e in ElementTree.fromstring(svg).iter("{http://www.w3.org/2000/svg}text")]


def stones(position):
    names = position.scene.board.names
    return {names[piece.cell]: piece.colour for piece in position.scene.pieces}


def test_a_variation_is_captioned_as_one_and_numbers_only_its_own_stones(draw):
    said = texts(draw(RECORD.format("Ann"), "--variation", "1.1"))
    assert "Gomoku, variation from turn 4, after turn 4" in said
    assert "These moves were not played." in said
    assert (said.count("3"), said.count("4")) == (2, 3)  # two of each are the rulers'
    assert "1 (from turn 3), 1.1" in draw(RECORD.format("Ann"), "--variation", "2", status=2)


def test_cropping_keeps_the_pieces_and_marks_with_their_coordinates(draw):
    options = "--crop", "--no-caption", "--no-numbers"
    assert set(texts(draw(RECORD.format("Ann"), *options))) == {*"ghijk789", "10", "11"}
    assert "c" in texts(draw(RECORD.format("Ann"), *options, "--mark", "c8"))


@pytest.mark.parametrize("match_id", ["tartan-1", "sow-and-reap-1", "toils-2", "gale-12-1"])
def test_black_and_white_has_no_colour(draw, match_id):
    colours = set(re.findall(r'"#(\w{6})"', draw(match_id, "--black-and-white").decode()))
    assert colours and all(colour == colour[:2] * 3 for colour in colours)


def test_stones_can_bear_their_printed_row(draw):
    table = "Gomoku\n\n    Ann  Ben\n 0. h8   h9\n 1. i9   j10\n 2. k9   k10\n"
    said = texts(draw(table, "--by-row", "--crop", "--no-caption"))
    assert [said.count(number) for number in "0123"] == [2, 2, 2, 0]


@pytest.mark.parametrize(
    ("text", "grid", "expected"),
    [
        ("  a b c d\n3 . x . .\n2 . . o .\n1 . . . .\n", "square", {"b3": "black", "c2": "white"}),
        (
            "  . x .\n . . . .\n. . o . .\n . . . .\n  . . .\n",
            "hex",
            {"e1": "black", "e3": "white"},
        ),
        (". x .\n. . . .\n. . o . .\n. . . .\n. . .\n", "hex", {"e1": "black", "e3": "white"}),
        ("a b c d\n. x . .  1\n . . . .  2\n  o . . .  3\n", "hex", {"b1": "black", "a3": "white"}),
        (
            'boardgv2diag("lurd,3,3,x2/.w./2u")',
            "square",
            {"a3": "black", "b2": "white", "c1": "red"},
        ),
        (
            '<html><script>hexgv2diag("2,3,2,x./..W/..")</script>',
            "hex",
            {"b1": "black", "e2": "white"},
        ),
    ],
)
def test_a_bare_board_is_read_with_its_own_coordinates(draw, text, grid, expected):
    (found,) = boards_in(text.encode(), "puzzle")
    assert (found.position().scene.board.grid, stones(found.position())) == (grid, expected)
    source = text if text.startswith("board") else text + "\n"
    assert "A" in texts(draw(source, "--label", f"{min(expected)}=A"))


def test_a_bare_board_that_cannot_be_drawn_says_why(draw, run, tmp_path):
    board = ". x .\n. . o\n. . .\n"
    assert "--board: 1 (line 1), 2 (line 7)" in draw(f"{board}\nOr else this\n\n{board}", status=2)
    assert "no turns" in draw(board, "--turn", "2", status=2)
    assert "no match found" in draw("Nothing here.\n", status=2)
    assert run("diagram", "-", "-o", tmp_path / "a.svg", stdin=board).exit_code == 0


def test_show_script_prints_his_call_alone(run):
    result = run("show", "-", "--script", stdin='[Game "gomoku"][Options "size=5"] 1. @a1 2. @c2')
    assert result.stdout == 'boardgv2diag("lurd,5,5,x4/..w../5/5/5")\n'


@pytest.mark.parametrize("match_id", ["loopy-1", "toils-2", "hex-rampart-1"])
def test_a_call_reads_back_as_the_same_stones(match_id):
    story = Story(replay.read(match_id)[0]._report)
    scene = story.scene(story.last)
    again = script_position(script_cells(script_call(scene).text[:-1])).scene

    def places(shown):
        return {shown.board.spots[piece.cell][1:]: piece.colour for piece in shown.pieces}

    assert places(again) == places(scene)


def test_a_rhombus_is_stood_on_its_corner():
    game = find_game("hex")({"size": 3})
    call = script_call(game.scene(game.start()))
    assert call.text == 'hexgv2diag("1,3,1,./../.../../.")' and "turned" in call.remarks[0]


def test_a_pdf_prints_names_in_any_script(draw):
    pdf = draw(RECORD.format("李明 Ζωή"), name="figure.pdf")
    assert "李明" in pypdfium2.PdfDocument(pdf)[0].get_textpage().get_text_range()
    assert b"NotoSansCJK" in pdf


@pytest.mark.parametrize(("match_id", "crop"), [("slime-mould-1", False), ("loopy-1", True)])
def test_a_gifs_frames_are_the_figures(match_id, crop):
    story = Story(replay.read(match_id)[0]._report)
    pictures = [story.figure(turn, crop=crop) for turn in (4, 5, 6)]
    gif = Image.open(BytesIO(to_gif(pictures, 500)))
    gif.seek(2)
    whole = pictures[2]._replace(width=max(p.width for p in pictures))
    figure = Image.open(BytesIO(to_png(whole, 500))).convert("L")
    difference = ImageChops.difference(figure, gif.convert("L").crop((0, 0, *figure.size)))
    assert difference.reduce(4).getextrema()[1] < 120  # a misplaced stone would give 200


def test_words_that_need_shaping_are_set_apart_from_latin_ones():
    (match,) = replay.read_text('[Game "gomoku"] [First "محمد علي"]\n1. @h8')
    texts = re.findall(r">([^<]+)</text>", match.positions[1].svg())
    assert texts[-3:] == ["Turn 1,", "محمد علي", ": @h8"]
