"""Scenes built by hand, judged by their pixels."""

from io import BytesIO
from itertools import combinations
from math import dist
from typing import get_args
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageChops, ImageColor, ImageStat

from replay.boards import Board, Coordinates, hexagon, rhombus, side_by_side, square
from replay.boards.slanted import SlantedBoard
from replay.draw import scene_svg
from replay.draw.board import board_layers
from replay.draw.caption import player
from replay.draw.geometry import geometry_of
from replay.draw.marks import Marks
from replay.draw.palette import PAINTS, REASON_GROUND, WOOD
from replay.draw.pdf import to_pdf
from replay.draw.raster import to_png
from replay.draw.rulers import rulers
from replay.games import find_game
from replay.scene import (
    Colour,
    Edge,
    Highlight,
    Link,
    Piece,
    Region,
    Scene,
    Shape,
    Tally,
    Tint,
    Wall,
)

BOARD = square(5)
A1, C3, D3, E3, A3 = BOARD.named("a1 c3 d3 e3 a3")


def image_of(scene, marks=None):
    picture = board_layers(scene, marks or Marks()).picture()
    return Image.open(BytesIO(to_png(picture, round(picture.width)))).convert("RGB")


def colour_at(scene, point):
    """The colour at a point in the board's own units."""
    layers = board_layers(scene)
    x, y = geometry_of(scene.board, scene.rotation).pixel(point)
    return image_of(scene).getpixel((int(x - layers.left), int(y - layers.top)))


def rgb(colour):
    return ImageColor.getrgb(PAINTS[colour].fill if colour in PAINTS else colour)


def texts(scene):
    found = ElementTree.fromstring(scene_svg(scene)).iter("{http://www.w3.org/2000/svg}text")
    return [element.text for element in found]


def alone(colour, shape="stone", **more):
    return Scene(square(1), (Piece(0, colour, "x", 0, shape, **more),))


def test_every_shape_looks_different():
    images = {shape: image_of(alone("brown", shape)).tobytes() for shape in get_args(Shape)}
    assert len(set(images.values())) == len(images)
    assert images["hidden"] == image_of(Scene(square(1))).tobytes()


@pytest.mark.parametrize("shape", ["stone", "block", "tree"])
def test_every_two_colours_differ_in_greyscale(shape):
    greys = {colour: image_of(alone(colour, shape)).convert("L") for colour in get_args(Colour)}
    for first, second in combinations(greys, 2):
        difference = ImageChops.difference(greys[first], greys[second])
        plainly_different = ImageStat.Stat(difference.point(lambda value: value > 60)).sum[0]
        assert plainly_different >= 12, (first, second)


def test_every_shape_goes_into_a_vector_pdf():
    pieces = tuple(Piece(n, "red", "x", 0, shape) for n, shape in enumerate(get_args(Shape)))
    pdf = to_pdf(board_layers(Scene(BOARD, pieces)).picture())
    assert pdf.startswith(b"%PDF") and b"/FontFile2" in pdf and b"/Subtype /Image" not in pdf


def test_a_pile_under_a_pawn_still_shows_its_height():
    pieces = (Piece(C3, "grey", "7", height=17), Piece(C3, "red", "x", 0, "pawn"))
    assert "17" in texts(Scene(BOARD, pieces))


def test_a_labelled_pile_shows_both():
    assert {"Q", "12"} <= set(texts(alone("white", height=12, label="Q")))


def test_a_link_on_a_torus_goes_over_the_edge():
    links = (Link(A3, E3, "red"),)
    torus = Scene(square(5, torus=True), links=links)
    assert colour_at(torus, (-0.3, 2)) == colour_at(torus, (4.3, 2)) == rgb("red")
    assert colour_at(torus, (2, 2)) == rgb(WOOD)
    assert colour_at(Scene(BOARD, links=links), (2, 2)) == rgb("red")


def test_a_wall_follows_its_points():
    assert colour_at(Scene(BOARD, walls=(Wall(((1.5, 0.5), (1.5, 2.5))),)), (1.5, 2)) == rgb(
        "brown"
    )


def test_regions_of_one_colour_merge_whichever_way_they_run():
    clockwise, against = ((0, 0), (2, 0), (2, 2), (0, 2)), ((1, 0), (1, 2), (3, 2), (3, 0))
    scene = Scene(
        BOARD, surface="blank", regions=(Region(clockwise, "red"), Region(against, "red"))
    )
    assert colour_at(scene, (0.5, 1)) == colour_at(scene, (1.5, 1)) == colour_at(scene, (2, 1))
    assert colour_at(scene, (1.5, 1)) != rgb(WOOD)


def test_tints_and_highlights_colour_only_their_cells():
    scene = Scene(BOARD, tints=(Tint((A1,), "blue"),), highlights=(Highlight((C3, D3), "L"),))
    assert colour_at(scene, (0, 0)) != rgb(WOOD) == colour_at(scene, (1, 1))
    assert colour_at(scene, (2, 2)) == rgb(REASON_GROUND)
    assert "L" in texts(scene)


@pytest.mark.parametrize("surface", ["cells", "points", "dots", "blank"])
def test_an_edge_does_not_turn_the_corner(surface):
    scene = Scene(BOARD, surface=surface, edges=(Edge(BOARD.rows[0], "blue"),))
    assert colour_at(scene, (2, -0.58)) == rgb("blue")
    assert colour_at(scene, (-0.58, 0)) != rgb("blue")


@pytest.mark.parametrize("rotation", [0, 30, 45, -90])
@pytest.mark.parametrize("board", [square(9, 4), hexagon(4), rhombus(12)])
def test_nothing_is_clipped(board, rotation):
    image = image_of(Scene(board, rotation=rotation, edges=(Edge(board.rows[0], "black"),)))
    left, top, right, bottom = ImageChops.invert(image).getbbox()
    assert min(left, top, image.width - right, image.height - bottom) > 1


def test_rulers_are_the_matchs_own():
    board = square(2, coordinates=Coordinates(rows_up=True, first_column="B", first_row=7))
    assert set(texts(Scene(board))) == {"B", "C", "7", "8"}
    assert set(texts(Scene(SlantedBoard(rhombus(3), Coordinates(), False)))) == set("abc123")


def test_slanting_letters_keep_clear_of_row_numbers():
    cells = hexagon(4).spots
    spots = [s._replace(name=f"{'abcdefg'[(s.column + s.row - 3) // 2]}{s.row + 1}") for s in cells]
    board = Board("hex", spots, [""] * 13, range(1, 8))
    labels = list(rulers(geometry_of(board, 0), 0))
    assert {label.text for label in labels} == set("abcdefg1234567")
    assert min(dist(a[:2], b[:2]) for a, b in combinations(labels, 2)) > 18


def test_boards_side_by_side_are_named_and_apart():
    scene = Scene(side_by_side({"L": square(3), "R": square(3)}), surface="points")
    assert {"L", "R"} <= set(texts(scene))
    assert colour_at(scene, (4, 1)) == (255, 255, 255)


def test_places_that_are_not_cells_are_not_marked():
    scene = Scene(BOARD.with_places(["slot"]))
    marks = Marks(last=(25,), crosses=(25,), arrows=((0, 25),), reasons=(Highlight((25,), "A"),))
    assert image_of(scene, marks) == image_of(scene)


def test_a_bare_scene_shows_its_tallies():
    scene = Scene(BOARD, tallies=(Tally("stones", "4", 1), Tally("pool", "9")))
    assert {"White: stones 4", "pool 9"} <= set(texts(scene))


@pytest.mark.parametrize(
    ("game_id", "colours", "words"),
    [("hydra", (), ""), ("tricouleur", (), "crowned, stones 18"), ("iqishiqi", ("black",), "")],
)
def test_a_caption_gives_a_colour_only_to_a_side_that_has_one(game_id, colours, words):
    game = find_game(game_id)()
    entry = player(game.scene(game.start()), 0, "Ann")
    assert (entry.colours, entry.tallies) == (colours, words)
