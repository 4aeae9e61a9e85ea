import json
import re
from functools import cache
from html import unescape

import pytest

from notation.sources.decode import decode
from tests.finding import matches_at

GAMES = ["Sow and Reap", *["Loopy"] * 3, "Tartan"] + [
    game for game in ("Slime Mould", "Toils", "Coy Lips", "12* Gale") for _ in range(2)
]


@cache
def matches(path):
    return list(matches_at(path))


def played(match):
    return " ".join(word.text for row in match.rows for word in row.words)


def heading(match):
    return next((title.text for title in match.titles if title.kind == "heading"), None)


def boards(match):
    return [(d.after_rows, [row.text.split() for row in d.rows]) for d in match.diagrams]


def expected(shared, name):
    return json.loads((shared / "expected" / name).read_text(encoding="utf-8"))


def has_in_order(match, opening):
    words = iter(re.split(r"[ ,]+", played(match))[:24])
    return all(word in words for word in re.split(r"[ ,]+", opening))


def test_the_page_and_its_pasted_text_give_the_same_matches(shared):
    page = matches(shared / "site/taylor_neto/index.html")
    pasted = matches(shared / "sources/taylor-neto-pasted.txt")
    assert [heading(match) for match in page] == ["Hex Rampart", *GAMES]
    assert [heading(match) for match in pasted] == [None, *GAMES]
    for ours, theirs in zip(page, pasted, strict=True):
        assert played(ours) == played(theirs)
        assert boards(ours) == boards(theirs)
        assert [label.text for label in ours.labels] == [label.text for label in theirs.labels]
    assert [diagram.after_rows for diagram in page[7].diagrams] == [None, 12, 30, 43]


def test_every_catalogue_match_is_found(shared):
    for entry in expected(shared, "catalogue-matches.json"):
        is_blog = entry["page"].startswith("http")
        path = shared / ("sources/blog-games.md" if is_blog else f"site/{entry['page']}")
        found = [match for match in matches(path) if has_in_order(match, entry["opening"])]
        assert found, entry["opening"]
        assert found[0].diagrams or not entry["has_diagram"], entry["opening"]


def test_every_finder_record_is_found_whole(shared):
    for record in expected(shared, "finder.json")["records"]:
        page = matches(shared / "site" / record["page"])
        (match,) = [match for match in page if has_in_order(match, " ".join(record["opening"]))]
        assert record["last"] in played(match)[-40:], record["game"]
        assert match.flowing or len(match.rows) == record["rows"], record["game"]


def test_look_alike_pages_give_nothing(shared):
    for page in expected(shared, "finder.json")["pages_without_a_record"]:
        assert matches(shared / "site" / page) == [], page


@pytest.mark.parametrize("page", ["taylor_neto/index.html", "quax.htm", "r_g_c/post_137.html"])
def test_every_word_points_at_its_source(shared, page):
    path = shared / "site" / page
    source = re.split(r"\r\n|\r|\n", decode(path.read_bytes(), page))
    words = [word for match in matches(path) for row in match.rows for word in row.words]
    assert words
    for word in words:
        assert unescape(source[word.line - 1][word.column - 1 :]).startswith(word.text[:2]), word


def test_a_match_is_titled_by_its_own_section(shared):
    assert [heading(match) for match in matches(shared / "site/slimetrail.htm")] == [
        *["SLIME TRAIL"] * 2,
        *("MEDUSA(3)", "HYDRA(4)", "Penguins", "Orouborus", "Caduceus", "Caduceus"),
    ]
    assert "Moku-Go" in map(heading, matches(shared / "site/moku.htm"))
