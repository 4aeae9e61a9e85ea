import json
from importlib.resources import files

import jsonschema
import pytest
from sgfmill import sgf

import replay
from notation.record.prose import TextSpan, literally, prose_html, read_prose
from replay.export.formats import export
from replay.verify.annotated import with_variation

HEAD = '[Game "gomoku"]\n[First "Ann"]\n[Second "Ben"]\n\n'
PLAIN = "1. @h8 2. @h9 3. @c3 4. @e5 5. @e7"
ANNOTATED = (
    "{A *quiet* start.} 1. @h8 2. @h9 3. @c3! (3. @d4? {See [this](https://example.org).}\n"
    "4. @c3 (4. @e4!? 5. @f4) 5. @g7) (3.@d5) 4. @e5 $2 {[%figure mark=c3 label=d4=A] Look.}\n"
    "5. @e7?! (6. @e8?? 7. @e9!!)"
)


def match_of(moves, head=HEAD):
    (match,) = replay.read_text(head + moves)
    return match


def lines(variations):
    return [(v["turn"], v["line"], lines(v["variations"])) for v in variations]


def test_annotations_leave_the_main_line_as_it_is():
    plain, annotated = match_of(PLAIN).as_json(), match_of(ANNOTATED).as_json()
    for key in ("verdict", "findings", "final", "fingerprint", "turns", "printed"):
        assert annotated[key] == plain[key]
    assert lines(annotated["variations"]) == [
        (3, [["@d4"], ["@c3"], ["@g7"]], [(4, [["@e4"], ["@f4"]], [])]),
        (3, [["@d5"]], []),
        (6, [["@e8"], ["@e9"]], []),
    ]


@pytest.mark.parametrize("to", ["agn", "json", "text", "sgf"])
def test_every_format_keeps_them(to):
    match = match_of(ANNOTATED)
    (again,) = replay.read_text(match.convert(to))
    assert again.convert("agn") == match.convert("agn")
    assert again.convert(to) == match.convert(to)
    assert "3. @c3! (3. @d4? {See" in again.convert("agn") and "4. @e5? {" in again.convert("agn")


@pytest.mark.parametrize(
    ("moves", "number"),
    [(PLAIN, 1), (PLAIN + " {*a* (b) [%figure]}", 1), (PLAIN + "!", 2), (PLAIN + " (@a1)", 2)],
)
def test_format_2_is_written_only_where_it_is_needed(moves, number):
    match = match_of(moves)
    data = json.loads(match.convert("json"))
    assert match.convert("agn").startswith(f'[Format "{number}"]') and data["format"] == number
    schema = files("notation.record").joinpath("record.schema.json").read_text("utf-8")
    jsonschema.validate(data, json.loads(schema))


@pytest.mark.parametrize(
    ("added", "token", "message"),
    [
        ("(5. @a1 6. @h8 7. @h8)", "@h8", "from turn 5, at turn 6: h8 is already occupied"),
        ("(5. @a1 (5. @a2 6. @a2))", "@a2", "a2 is already occupied"),
        ("(5. nonsense#)", "nonsense#", "cannot read"),
        ("(9. @a1)", "(", "number it 5 to replace that turn, or 6 to go on"),
        (")", ")", "closes no variation"),
        ("{[%figure mark=z99]}", "[%figure", "'z99' is not a cell"),
        ("{[%figure marc=a1]}", "[%figure", "has no option 'marc=a1'"),
        ("{[%figure turns=2-9]}", "[%figure", "within 1-5"),
    ],
)
def test_a_fault_in_an_annotation_is_one_finding(added, token, message):
    match = match_of(f"{PLAIN} {added} 6. @m9")
    (finding,) = match.findings
    assert (match.verdict, finding.token) == ("faulty", token) and message in finding.message
    assert (HEAD + f"{PLAIN} {added}").split("\n")[finding.line - 1][finding.column - 1] in "@n(){"
    assert match.as_json()["final"] == match_of(PLAIN + " 6. @m9").as_json()["final"]
    assert match.repair() == () and "Verdict" not in match.convert("agn")


def test_a_variation_may_own_up_to_an_illegal_move():
    added = ' (5. @h8 {[%fault illegal-move "@h8" forced] This is what the rule forbids.})'
    (again,) = replay.read_text(match_of(PLAIN + added).convert("agn"))
    assert again.verdict == "legal" and not again.as_json()["variations"][0]["legal"]


@pytest.mark.parametrize(
    ("moves", "why"),
    [("1. @h8 (1. @a1 2. @h9", "is not closed"), ("1. @h8" + " (@a1" * 500, "past the limit")],
)
def test_a_variation_that_swallows_the_match_is_refused(moves, why):
    with pytest.raises(replay.InputError, match=why):
        match_of(moves)


@pytest.mark.parametrize("word", ["?", "??", "?a1(b2)", "?x1)", "?x1!"])
def test_an_unplayed_move_of_format_1_keeps_its_signs(word):
    match = match_of(f"1. @h8 2. {word} 3. @h9", '[Format "1"]\n' + HEAD)
    assert [finding.token for finding in match.findings] == [word]
    assert match.convert("agn").startswith('[Format "1"]')


def test_sgf_forks_where_the_variations_do():
    head = '[Game "hex"]\n'
    moves = "1. @a1 2. @c1! (2. @e1? 3. @g1 (3. @i1!?)) 3. @k1 {[%figure mark=a1]} (4. @m1)"
    root = sgf.Sgf_game.from_string(match_of(moves, head).convert("sgf")).get_root()

    def tree(node):
        own = [node.get_raw(name).decode() for name in "BW" if node.has_property(name)]
        signs = [name for name in ("TE", "BM", "IT", "FG", "SQ") if node.has_property(name)]
        return [" ".join(own + signs), *map(tree, node)]

    played = ["b1 TE", ["f1 FG SQ"], ["f1 FG SQ", ["g1"]]]
    assert tree(root[0]) == ["a1", played, ["c1 BM", ["d1"], ["e1 IT"]]]


def test_a_line_can_be_added_to_a_report():
    report = match_of(PLAIN)._report
    added = with_variation(report, 2, [["@a1"], ["@b2"]], "Proved.")
    assert "3. @c3 ({Proved.} 3. @a1 4. @b2)" in export(added, "agn")
    with pytest.raises(replay.InputError, match="occupied"):
        with_variation(report, 2, [["@h8"]])


def test_comments_take_emphasis_and_web_links_and_no_other_markup():
    prose = read_prose("*a* **b** [c](https://x.org) [d](javascript:e) <i> *c3 then *d4")
    assert prose_html(prose) == (
        '<em>a</em> <strong>b</strong> <a href="https://x.org">c</a> '
        "[d](javascript:e) &lt;i&gt; *c3 then *d4"
    )
    assert read_prose(literally("a *b* [c](http://d)")) == (TextSpan("a *b* [c](http://d)"),)


TABLE = "Gomoku\n\n    Ann   Ben\n 1. h8    a1\n 2. i8    a3\n 3. j8!   a5{}\n\n{}\n"


@pytest.mark.parametrize(
    ("remark", "below", "expected"),
    [
        ("", "Ann wins by a miai at g8 & k8", [(7, "@g8 @k8"), (7, "@k8 @g8")]),
        ("", "If k8 then l8, g9, f8.", [(7, "@k8 @l8 @g9 @f8")]),
        ("", "After 4. k8 l8 5. g9 f8 Ben is safe.", [(7, "@k8 @l8 @g9 @f8")]),
        ("", "If k8 then l8. If g8 then f8.", [(7, "@k8 @l8"), (7, "@g8 @f8")]),
        ("", "Instead of a3, Ben should have played g8.", [(4, "@g8")]),
        ("", "Better was 3... k8 4. g8", [(6, "@k8 @g8")]),
        (" (better k8)", "", [(6, "@k8")]),
        ("", "Ann would then win like this:\n\n 4. k8    g8\n 5. l8", [(7, "@k8 @g8 @l8")]),
        ("", "If Ben plays k8 then g8.", []),
        ("", "Ann would threaten k8 or g8.", []),
        ("", "If h8 then i8.", []),
    ],
)
def test_a_sources_analysis_becomes_variations_where_it_can_be_read(remark, below, expected):
    match = match_of("", TABLE.format(remark, below))
    data = match.as_json()
    found = [(v["turn"], " ".join(map(" ".join, v["line"]))) for v in data.get("variations", [])]
    assert (found, match.turns, match.findings) == (expected, 6, ())
    assert any(("is read as" if expected else "cannot be read") in r for r in data["remarks"])
    assert "5. @j8!" in match.convert("agn")


def test_the_bundled_miai_is_two_variations():
    (match,) = replay.read("coy-lips-2")
    assert lines(match.as_json()["variations"]) == [
        (16, [["@v6"], ["@s9"]], []),
        (16, [["@s9"], ["@v6"]], []),
    ]
