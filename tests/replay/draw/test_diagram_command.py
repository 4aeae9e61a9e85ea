import subprocess
import sys
from random import Random
from xml.etree import ElementTree

import pytest
from click.testing import CliRunner
from PIL import Image
from reportlab.pdfbase.ttfonts import TTFontFile

from replay.api.reports import reports
from replay.api.sources import transcripts
from replay.cli import cli
from replay.draw import scene_svg
from replay.draw.compare import comparison_at, printed_scene
from replay.draw.story import Story
from replay.draw.svg import to_svg
from replay.draw.typeface import BOLD, REGULAR
from replay.games import find_game, game_ids
from replay.rules.sampling import random_game, random_turns
from replay.verify.match import Settings


def story_of(source, **settings):
    return Story(next(reports(transcripts([str(source)]), Settings(**settings))))


def texts(svg):
    return [e.text for e in ElementTree.fromstring(svg).iter("{http://www.w3.org/2000/svg}text")]


@pytest.fixture
def draw(tmp_path):
    def run(name, *arguments, status=0):
        result = CliRunner().invoke(cli, ["diagram", *arguments, "-o", str(tmp_path / name)])
        assert result.exit_code == status, result.output
        return result.stderr if status == 2 else tmp_path / name

    return run


def test_stones_bear_their_turns_and_the_loop_is_picked_out():
    story = story_of("loopy-1")
    marks, index = story.marks(10, range(1, 11)), story.run.game.board.index
    assert (marks.numbers[index["u11"]], marks.numbers[index["A13"]]) == (1, 10)
    assert len(marks.numbers) == 38
    assert {marks.numbers[cell] for cell in marks.last} == {10}
    assert len(marks.reasons[0].cells) == 6
    assert story.marks(9).reasons == ()


def test_moves_get_arrows_and_captures_crosses():
    story = story_of("slime-mould-1")
    marks, names = story.marks(9), story.run.game.board.names
    assert {("j4", "h6"), ("j4", "l2")} <= {(names[a], names[b]) for a, b in marks.arrows}
    assert {names[cell] for cell in marks.crosses} == {"r10", "m1"}
    assert {ghost.cell for ghost in marks.ghosts} == set(marks.crosses)


def test_a_captured_stones_number_moves_to_the_caption():
    story = story_of("hex-rampart-1")
    assert "Captured: 2 at p3" in " ".join(texts(to_svg(story.figure(story.last))))


def test_turns_numbers_only_those_turns(draw):
    root = ElementTree.parse(draw("a.svg", "loopy-1", "--turns", "5-9", "--no-caption"))
    assert {e.text for e in root.iter() if e.get("font-weight")} == set("56789")


def test_the_caption_gives_players_turn_and_score(draw):
    found = texts(draw("a.svg", "slime-mould-1").read_text("utf-8"))
    assert {"Slime Mould, after turn 9 of 9", "Bill: stones 13", "João: stones 5"} <= set(found)


def test_each_of_the_users_marks_shows(draw):
    flags = [(), ("--mark", "u11,s11"), ("--label", "u11=<&>"), ("--arrow", "u11-a11")]
    figures = [draw("a.svg", "loopy-1", *flag).read_text("utf-8") for flag in flags]
    assert len(set(figures)) == len(flags)
    assert "<&>" in texts(figures[2])


def test_compare_shows_what_was_printed(draw):
    story = story_of("loopy-2", as_printed=True)
    comparison = comparison_at(story, None)
    assert story.run.game.board.index["w11"] in comparison.differences
    assert printed_scene(story, comparison).symbols() == comparison.printed
    for name in ("a.svg", "a.txt"):
        text = draw(name, "loopy-2", "--as-printed", "--compare", status=1).read_text("utf-8")
        assert "Printed" in text and "Replayed" in text and "w11" in text


def test_a_bridge_that_only_the_diagram_has_is_drawn_as_one():
    story = story_of("gale-12-1", as_printed=True)
    comparison = comparison_at(story, None)
    assert len(printed_scene(story, comparison).links) == len(comparison.printed)


@pytest.mark.parametrize(("match", "opener"), [("toils-1", "white"), ("hex-rampart-1", "black")])
def test_what_the_players_print_as_x_is_black(match, opener, run, tmp_path):
    story = story_of(match)
    scene, spelling = story.scene(story.last), story.report.spelling
    assert scene.colours[0] == opener
    printed = {(spelling[piece.symbol].lower(), piece.colour) for piece in scene.pieces}
    assert printed == {("x", "black"), ("o", "white")}
    run("convert", match, "--to", "agn", "-o", tmp_path / "a.agn")
    assert story_of(tmp_path / "a.agn").scene(0).colours[0] == opener


def test_a_png_has_the_width_asked_for_and_its_text(draw):
    narrow = Image.open(draw("a.PNG", "toils-1", "--width", "400")).convert("L")
    assert narrow.width == 400
    assert narrow.crop((0, narrow.height - 60, 400, narrow.height)).getextrema()[0] < 120


def test_a_gif_has_a_frame_for_the_start_and_each_turn(draw):
    assert Image.open(draw("a.gif", "tartan-1", "--width", "200")).n_frames == 9
    assert Image.open(draw("b.gif", "tartan-1", "--width", "200", "--turns", "3-4")).n_frames == 3


@pytest.mark.parametrize("name", ["a.svg", "a.pdf", "a.png", "a.txt"])
def test_drawing_twice_gives_the_same_bytes(draw, name):
    assert draw(name, "toils-1").read_bytes() == draw(name, "toils-1").read_bytes()


@pytest.mark.parametrize("font", [REGULAR, BOLD])
def test_the_font_covers_latin_greek_and_cyrillic(font):
    assert set(map(ord, "ãŁőșΩάЖїё…")) <= TTFontFile(str(font)).charToGlyph.keys()


@pytest.mark.parametrize(
    ("name", "flags", "advice"),
    [
        ("a.jpg", "", ".svg, .png, .pdf, .gif, .txt"),
        ("a.svg", "--turn 11", "0 (the start) to 10"),
        ("a.gif", "--turn -1", "0 (the start) to 10"),
        ("a.svg", "--turns 9-5", "1-10"),
        ("a.svg", "--turns five", "1-10"),
        ("a.svg", "--turns 5-9 --turn 6", "runs past"),
        ("a.svg", "--mark z99", "a11"),
        ("a.svg", "--label u11", "CELL=TEXT"),
        ("a.svg", "--arrow u11", "FROM-TO"),
        ("a.svg", "--compare --turn 3", "choose 10"),
        ("a.svg", "--width 300", ".png"),
        ("a.txt", "--mark u11", ".svg"),
        ("a.gif", "--compare", ".svg"),
        ("missing/a.svg", "", "no folder"),
    ],
)
def test_a_wrong_call_says_what_would_work(draw, tmp_path, name, flags, advice):
    message = draw(name, "loopy-1", *flags.split(), status=2)
    assert advice in message and message.count("\n") == 1
    assert not list(tmp_path.iterdir())


def test_a_source_is_not_overwritten(draw, tmp_path, fixtures):
    original = (fixtures / "inputs" / "plain.txt").read_bytes()
    (tmp_path / "a.txt").write_bytes(original)
    assert "source" in draw("a.txt", str(tmp_path / "a.txt"), status=2)
    assert (tmp_path / "a.txt").read_bytes() == original


def test_svg_loads_no_picture_library(tmp_path):
    script = (
        "import sys; from replay.cli import cli\n"
        "cli(['--help'], standalone_mode=False)\n"
        "cli(['diagram', 'toils-1', '-o', sys.argv[1]], standalone_mode=False)\n"
        "assert not {'PIL', 'resvg_py', 'reportlab', 'jinja2'} & sys.modules.keys()"
    )
    subprocess.run([sys.executable, "-c", script, tmp_path / "a.svg"], check=True)
    assert (tmp_path / "a.svg").exists()


@pytest.mark.parametrize("game_id", [i for i in game_ids() if not find_game(i).about.unplayable])
def test_every_games_picture_changes_with_play(game_id):
    random = Random(1)
    game = random_game(find_game(game_id), random)
    positions = [game.start(), *(position for _, position in random_turns(game, random, 8))]
    pictures = {scene_svg(game.scene(position)) for position in positions}
    assert len(pictures) > 1
    assert all(map(texts, pictures))


def test_a_matchs_own_diagram_outranks_the_pages_picture_of_the_start(shared, run, tmp_path):
    page, record = shared / "site/sendit.htm", tmp_path / "a.agn"
    run("convert", page, "--match", 1, "--to", "agn", "-o", record)
    assert story_of(record).scene(0).colours[0] == "black"
