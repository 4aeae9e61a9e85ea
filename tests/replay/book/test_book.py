import re
from xml.etree import ElementTree

import html5lib
import pypdfium2
import pytest
from markdown_it import MarkdownIt

from replay.book.markdown import _prose
from replay.book.words import fit_to_print, literal
from tests.correspondence import mail, table

HOSTILE = '#panic("x") *a* <b>b</b> $c$ `d` | [e](f) & \\g'
ANNOTATED = """[Game "gomoku"] [First "Ann"] [Second "Ben"]
{A *quiet* start, as [here](https://example.org/a). Write to ann@example.org.}
1. @h8! 2. @h9 (2. @g9 {Better.} 3. @g8 (3. @f9?! 4. @e9))
3. @c3 {[%figure mark=c3 label=d4=A] Mind **A**.} 4. @e5 5. @e7
"""
MOVES = "a1 b2 c3 d4 e6 f7 g2 h3"


@pytest.fixture
def book(run, tmp_path):
    def write(extension, *words, text=None, status=0):
        if text is not None:
            (tmp_path / "source").write_text(text, "utf-8")
            words = (tmp_path / "source", *words)
        path = tmp_path / f"my book.{extension}"
        result = run("book", *words, "-o", path)
        assert result.exit_code == status, result.output
        write.warnings = result.stderr
        return path

    return write


def pages_of(path):
    texts = (page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(path))
    return [" ".join(text.replace("\u200b", "").split()) for text in texts]


def tree_of(path):
    text = path.read_text("utf-8")
    if path.suffix == ".md":
        text = MarkdownIt().enable("table").render(text)
    return html5lib.parse(text, namespaceHTMLElements=False)


def words_of(path):
    if path.suffix == ".pdf":
        return " ".join(pages_of(path))
    return " ".join("".join(tree_of(path).itertext()).split())


def rows_of(path):
    return [["".join(cell.itertext()) for cell in row] for row in tree_of(path).iter("tr")]


def test_a_books_contents_and_index_give_the_true_pages(book):
    pages = pages_of(book("pdf", "loopy-2", "toils-1", "loopy-1", "--title", "Ours"))
    assert pages[0] == "Ours 3 matches of 2 games"
    listed = re.findall(r"(Match \d\. \w+ v \w+)[ .]+(\d+)", pages[2])
    assert [name[:7] for name, _ in listed] == ["Match 1", "Match 2", "Match 3"]
    assert all(name in pages[int(number) - 1] for name, number in listed)
    assert f"Bill, {', '.join(dict.fromkeys(number for _, number in listed))}" in pages[-1]
    whole = " ".join(pages)
    order = ["Loopy Bill Taylor", "Rulings", "Match 1.", "Apparatus", "Match 2.", "Toils Bill"]
    assert re.search(".*".join(map(re.escape, order)), whole[whole.index("Verdicts") :])


def test_moves_stay_on_the_page_of_their_figure(book):
    pages = pages_of(book("pdf", "sow-and-reap-1"))
    shown = []
    for page in pages:
        turns = [int(n) for n in re.findall(r"\b(\d+) (?:Bill|João) [A-Z]\d", page)]
        figures = [int(n) for n in re.findall(r"Figure \d+\. After turn (\d+)", page)]
        assert turns[-1:] == figures[-1:]
        shown += turns
    assert shown == list(range(1, 48))


@pytest.mark.parametrize("extension", ["pdf", "html", "md"])
def test_an_article_holds_its_annotations_and_keeps_peoples_text_as_text(book, extension):
    name = HOSTILE.replace("\\", "\\\\").replace('"', '\\"')
    words = words_of(book(extension, text=ANNOTATED.replace("Ben", name)))
    assert f"Gomoku: Ann v {HOSTILE}" in words
    for said in ("A quiet start", "@h8!", "Mind A", "Variation 1.1.", "@f9?!", "A dubious move"):
        assert said in words
    assert "ann@example.org" not in words and "Contents" not in words


def test_names_in_other_scripts_print(book):
    names = ANNOTATED.replace("Ann", "李昌鎬 이세돌").replace("Ben", "Иван ไทย")
    assert "李昌鎬 이세돌 v Иван ไทย" in pages_of(book("pdf", text=names))[0]
    assert not book.warnings


def test_a_sign_that_no_bundled_font_has_is_told_of(book):
    book("pdf", text=ANNOTATED.replace("Ann", "བོད"))
    assert "no bundled font has" in book.warnings


def test_a_number_does_not_join_a_right_to_left_name():
    assert fit_to_print("דוד לוי, 10 turns") == "דוד לוי\u200e, 10 turns"


@pytest.mark.parametrize("text", [HOSTILE, "a_b_c ~~d~~", "![x](y)", "&amp;"])
def test_markdown_gives_back_any_text(text):
    html = MarkdownIt().enable("strikethrough").render(_prose(literal(text)))
    assert ElementTree.fromstring(html).text == text


def test_the_page_needs_nothing_else_and_its_links_lead_somewhere(book):
    path = book("html", "loopy-2", "toils-1")
    tree = tree_of(path)
    assert not re.search(r"<script|<link|<img|url\(", path.read_text("utf-8"))
    targets = {link.get("href") for link in tree.iter("a")}
    assert targets == {f"#{node.get('id')}" for node in tree.iter() if node.get("id")}


def test_markdown_has_its_figures_beside_it_and_tells_of_those_left_over(book, tmp_path):
    path = book("md", "loopy-2", "toils-1", "--black-and-white")
    figures = {image.get("src").replace("%20", " ") for image in tree_of(path).iter("img")}
    assert {tmp_path / name for name in figures} == set(tmp_path.glob("*/*.svg"))
    colours = {c for name in figures for c in re.findall(r"#\w{6}", (tmp_path / name).read_text())}
    assert all(colour[1:3] * 3 == colour[1:] for colour in colours)
    book("md", "toils-1")
    assert "does not use figure-2a.svg" in book.warnings


def test_the_apparatus_has_the_printed_the_read_the_evidence_and_whose_decision(book):
    rows = rows_of(book("md", "loopy-2"))
    assert ["1", "Bill", "x11 u11", "@w11 @u11", "1"] in rows
    (entry,) = [row for row in rows if row[2:4] == ["x11", "w11"]]
    assert entry[4] == "forced; model-labelled" and "a stone on w11" in entry[5]


def test_a_faulty_match_says_so_and_names_the_move_that_is_lost(book):
    path = book("md", "loopy-2", "--as-printed", status=1)
    assert "Faulty." in words_of(path)
    assert ["1", "Bill", "x11 u11", "@u11 cannot be played: x11", "1"] in rows_of(path)
    assert ["x11", "not mended", "nobody’s yet"] in [row[2:5] for row in rows_of(path)]


def test_an_editors_decision_bears_his_name(book, run, tmp_path, fixtures):
    edition = tmp_path / "edition"
    run("init", edition, fixtures / "inputs/bad-garbled-move.txt")
    assert run("decide", edition, "1", "--accept", "--by", "Ann Lee").exit_code == 0
    decisions = [row[4] for row in rows_of(book("md", edition)) if len(row) == 6]
    assert len(decisions) == 2 and "; Ann Lee, 20" in decisions[1]


def test_private_text_stays_out(book):
    text = table(MOVES).replace("d4", "d4   (my salary is secret)")
    path = book("html", text=mail(1, f"Dear Ben, my divorce.\n\n{text}"))
    assert "@d4" in words_of(path)
    assert not re.search("salary|divorce|example.org", path.read_text("utf-8"))


def test_a_match_of_an_unknown_game_stands_as_printed(book):
    words = words_of(book("html", "toils-1", text=table(MOVES, title="ZORBLAT")))
    assert "ZORBLAT" in words and "Unchecked." in words and "4. g2 h3" in words


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (["toils-1", "-o", "a.doc"], "use .pdf, .html, .md"),
        (["toils-1", "--paper", "a4", "-o", "a.md"], "use it with .pdf"),
        (["toils-1", "absent.txt", "-o", "a.md"], "absent.txt"),
        (["page.html", "-o", "page.html"], "a source is never overwritten"),
    ],
)
def test_a_wrong_call_writes_nothing(run, tmp_path, monkeypatch, words, said):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "page.html").write_text(table(MOVES))
    result = run("book", *words)
    assert result.exit_code == 2 and said in result.stderr
    assert [path.read_text() for path in tmp_path.iterdir()] == [table(MOVES)]


def test_the_manuals_annotated_record_is_sound(book, fixtures):
    page = (fixtures.parents[1] / "docs/publishing.md").read_text("utf-8")
    words = words_of(book("md", text=page.split("```agn")[1].split("```")[0]))
    assert "Now A is open." in words and "Variation 2. These moves, after turn 5" in words
