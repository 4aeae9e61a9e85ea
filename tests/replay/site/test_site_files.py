import json
import re

import pytest
from click.testing import CliRunner

from notation.privacy import without_addresses
from replay.cli import cli
from replay.games import game_ids
from replay.site.folder import MANIFEST, digest
from replay.site.names import Slugs


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_text("utf-8") for path in files}


def broken_links(site):
    return [
        (page.name, link)
        for page in site.rglob("*.html")
        for link in re.findall(r'(?:href|src)="([^"#]+)["#]', page.read_text("utf-8"))
        if link != "data:," and not (page.parent / link).is_file()
    ]


def test_every_match_and_its_game_has_a_page_and_every_link_is_local(archive_site):
    matches = [page.stem for page in archive_site.glob("matches/*.html")]
    assert len(matches) == 14
    games = {page.stem for page in archive_site.glob("games/*.html")}
    assert games == {name.rpartition("-")[0] for name in matches}
    assert broken_links(archive_site) == []


@pytest.mark.slow
def test_all_games_gives_each_game_a_page(build, tmp_path):
    assert build(tmp_path, "toils-1", "--all-games").stderr == ""
    assert {page.stem for page in tmp_path.glob("games/*.html")} == set(game_ids())
    assert broken_links(tmp_path) == []


def test_the_longest_match_stays_small(archive_site):
    page = archive_site / "matches" / "slime-mould-2.html"
    assert "Turn 42 of 42" in page.read_text("utf-8")
    assets = sum(path.stat().st_size for path in archive_site.glob("static/*"))
    assert page.stat().st_size + assets < 500_000


def test_an_erratum_stands_at_its_turn_with_both_notations(archive_site):
    page = (archive_site / "matches" / "loopy-2.html").read_text("utf-8")
    turn = page[page.index('id="turn-1"') : page.index('id="turn-2"')]
    assert "1 Bill x11 u11 @w11 @u11" in " ".join(re.sub("<[^>]*>", "", turn).split())
    assert "x11 is not a cell" in turn and "Erratum" in turn


def test_no_id_chooses_a_path_and_no_address_is_published(awkward_site):
    everything = contents(awkward_site.parents[1])
    assert [name for name in everything if not name.startswith("deep/site/")] == ["match.agn"]
    published = "".join(contents(awkward_site).values())
    assert "example.org" not in published and str(awkward_site.parents[1]) not in published


def test_nothing_round_a_match_is_published(build, tmp_path, fixtures):
    lines = (fixtures / "inputs" / "plain.txt").read_text("utf-8").splitlines()
    headers = ["From: Ann <ann@example.org>", "Subject: confidential", "Message-ID: <m1@host>", ""]
    mail = [*headers, "My dentist was late.", "", *lines, "The dentist sends regards.", ""]
    (tmp_path / "private-letter.eml").write_text("\n".join(mail), "utf-8")
    build(tmp_path / "site", tmp_path / "private-letter.eml")
    published = "".join(contents(tmp_path / "site").values())
    for secret in ("example.org", "confidential", "m1@host", "dentist", "private-", str(tmp_path)):
        assert secret not in published


def test_faulty_and_unchecked_matches_are_published_as_such(build, tmp_path, fixtures):
    (tmp_path / "unknown.agn").write_text('[Game "no-such"]\n\n1. @a1\n2. @b2\n')
    (tmp_path / "refused.agn").write_text('[Game "toils"]\n[Options "size=999"]\n\n1. @a1\n')
    faulty = fixtures / "inputs" / "bad-occupied-cell.txt"
    build(tmp_path / "site", faulty, tmp_path / "unknown.agn", tmp_path / "refused.agn", status=1)
    pages = contents(tmp_path / "site" / "matches")
    assert all(said in pages["unknown-1.html"] for said in ("@b2", "No rules were applied"))
    assert sum('class="verdict faulty"' in page for page in pages.values()) == 2
    assert any("already occupied" in page for page in pages.values())
    assert broken_links(tmp_path / "site") == []


def test_building_again_removes_only_its_own_stale_files(build, tmp_path):
    build(tmp_path, "toils-1", "toils-2")
    (tmp_path / "matches" / "mine.html").write_text("mine")
    (tmp_path / "thumbnails" / "toils-2.svg").write_text("edited")
    said = build(tmp_path, "toils-1").stderr
    assert "toils-2.html: removed" in said and "toils-2.svg: is stale" in said
    assert "mine.html" not in said
    assert sorted(contents(tmp_path / "matches")) == ["mine.html", "toils-1.html"]
    assert (tmp_path / "thumbnails" / "toils-2.svg").read_text() == "edited"


@pytest.mark.parametrize("built_before", [False, True])
def test_a_foreign_or_edited_file_stops_it_before_anything_is_written(
    build, tmp_path, built_before
):
    if built_before:
        build(tmp_path, "toils-1")
    (tmp_path / "index.html").write_text("mine")
    before = contents(tmp_path)
    assert "index.html" in build(tmp_path, "toils-2", status=2).stderr
    assert contents(tmp_path) == before


def test_neither_a_link_nor_the_manifest_leads_outside(build, tmp_path):
    site, outside = tmp_path / "site", tmp_path / "outside"
    site.mkdir()
    outside.mkdir()
    (outside / "keep.txt").write_text("keep")
    (site / MANIFEST).write_text(json.dumps({"files": {"../outside/keep.txt": [digest(b"keep")]}}))
    (site / "matches").symlink_to(outside)
    build(site, "toils-1", status=2)
    (site / "matches").unlink()
    build(site, "toils-1")
    assert contents(outside) == {"keep.txt": "keep"}


def test_a_site_inside_its_source_folder_is_not_read_back(build, tmp_path, fixtures):
    (tmp_path / "match.txt").write_bytes((fixtures / "inputs" / "plain.txt").read_bytes())
    build(tmp_path / "site", tmp_path)
    before = contents(tmp_path)
    build(tmp_path / "site", tmp_path)
    assert "source" in build(tmp_path / "site", tmp_path / "site" / "downloads", status=2).stderr
    assert contents(tmp_path) == before


def test_slugs_are_safe_and_distinct():
    slugs = Slugs("match")
    names = ["../João", "joao", "Ж", "", "NUL"]
    assert [slugs.new(name) for name in names] == ["joao", "joao-2", "match", "match-2", "nul-2"]


def test_a_move_is_not_taken_for_an_address():
    assert without_addresses("1. B@m4/T@k4 tree@c3. Then") == "1. B@m4/T@k4 tree@c3. Then"


@pytest.mark.slow
def test_the_real_pages_make_a_whole_site(tmp_path, shared):
    result = CliRunner().invoke(cli, ["site", str(shared / "site"), "-o", str(tmp_path)])
    assert result.exit_code in (0, 1), result.output
    assert len(list(tmp_path.glob("matches/*.html"))) > 90
    assert broken_links(tmp_path) == []
    assert not any("shared/site" in text for text in contents(tmp_path).values())
