"""Publishing again into the same folder."""

import json
import shutil

import pytest

from replay.site.folder import MANIFEST

MOVES = {"Ann": "a1 c1 e1 g1 b2 d2", "Ben": "c3 e3 g3 i3 d4 f4", "Cy": "e5 g5 i5 k5 f6 h6"}


def record(player, more=""):
    cells = f"{MOVES[player]} {more}".split()
    moves = " ".join(f"{turn}. @{cell}" for turn, cell in enumerate(cells, 1))
    return f'[Game "hex"]\n[First "{player}"]\n\n{moves}\n\n'


@pytest.fixture
def publish(build, tmp_path):
    def publish(*records, also=(), status=0):
        (tmp_path / "all.agn").write_text("".join(records), "utf-8")
        return build(tmp_path / "site", tmp_path / "all.agn", *also, status=status)

    return publish


def openers(site):
    pages = {page.stem: page.read_text("utf-8") for page in site.glob("matches/*.html")}
    return {slug: name for slug in pages for name in MOVES if f"Played by {name}" in pages[slug]}


def test_a_match_keeps_its_address_when_it_grows_and_another_comes_first(publish, tmp_path):
    publish(record("Ann"))
    publish(record("Ben"), record("Ann", "k1 m1"))
    assert openers(tmp_path / "site") == {"hex-1": "Ann", "hex-2": "Ben"}


def test_a_withdrawn_matchs_address_goes_to_no_other(publish, tmp_path):
    publish(record("Ann"), record("Ben"))
    assert "hex-1.html: removed" in publish(record("Cy"), record("Ben")).stderr
    assert openers(tmp_path / "site") == {"hex-2": "Ben", "hex-3": "Cy"}


def test_the_removal_of_a_games_page_is_told(publish):
    publish(record("Ann"), '[Game "toils"]\n\n1. @a1 @c1\n')
    assert "removed 1 of the games' pages" in publish(record("Ann")).stderr


def test_an_unreadable_source_changes_nothing(publish, tmp_path):
    publish(record("Ann"))
    before = (tmp_path / "site" / MANIFEST).read_bytes()
    assert "nothing in" in publish(record("Ben"), also=[tmp_path / "gone.txt"], status=2).stderr
    assert (tmp_path / "site" / MANIFEST).read_bytes() == before
    assert openers(tmp_path / "site") == {"hex-1": "Ann"}


def test_an_edited_stale_page_is_named_each_time(publish, tmp_path):
    publish(record("Ann"), record("Ben"))
    with (tmp_path / "site" / "matches" / "hex-2.html").open("a") as page:
        page.write("<p>Mine</p>")
    for _ in range(2):
        assert "hex-2.html: is stale" in publish(record("Ann")).stderr


def test_a_site_of_release_1_keeps_its_addresses(publish, tmp_path, fixtures):
    shutil.copytree(fixtures / "release-1-site", tmp_path / "site")
    assert "matches" not in json.loads((tmp_path / "site" / MANIFEST).read_text("utf-8"))
    publish(record("Cy"), record("Ben"), record("Ann"))
    assert openers(tmp_path / "site") == {"hex-1": "Ann", "hex-2": "Ben", "hex-3": "Cy"}
