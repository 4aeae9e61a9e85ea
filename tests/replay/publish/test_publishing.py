import re
from dataclasses import replace

import pytest
from pypdfium2 import PdfDocument

import replay
from notation.decisions import Decision, Decisions
from notation.errata import Erratum
from notation.reading import read_text
from replay.export.formats import export
from replay.publish import publishable
from replay.verify.match import verify_transcript
from tests.replay.publish.planted import MARKED, mailbox

PRIVATE = re.compile(
    "555-01|9QX|1961|Zanzibar|4321|Dentist|(?<!b)Locker|Q71|Marmalade", re.IGNORECASE
)
HEADERS = "From: ann@example.org\nTo: Ben <b@example.org>\nDate: 1 Mar 2011 10:00 +0000\n\n"
ROWS = ["1.  a1    b3", "2.  c5    d7", "3.  e9    f11", "4.  g2    h4", "5.  i6    j8"]


def mail(rows=ROWS, title="Quax", names="Ann   Ben"):
    return f"{HEADERS}{title}\n\n    {names}\n" + "\n".join(rows) + "\n"


def changed(number, row):
    return [row if n == number else own for n, own in enumerate(ROWS, 1)]


def published(text, *decided, people=()):
    (transcript,) = read_text(text, "mail.eml")
    if decided or people:
        standing = tuple(Decision(subject, value, "Ann") for subject, value in decided)
        transcript = replace(transcript, decisions=Decisions(standing, people))
    return publishable(replace(verify_transcript(transcript), id="match-1"))


def everything_written(run, source, folder, with_pdf=False):
    """The names and contents of all that the publishing commands write, and what they say."""
    results = [run("site", source, "-o", folder / "site")]
    for to in ("agn", "json", "sgf", "text"):
        results.append(run("convert", source, "--to", to, "-o", f"{folder / to}/"))
    for kind in ("html", "md", *("pdf",) * with_pdf):
        results.append(run("book", source, "-o", folder / f"book.{kind}"))
    for number, kind in enumerate(("svg", "txt", "pdf" if with_pdf else "svg"), 1):
        results.append(run("diagram", source, "--match", number, "-o", folder / f"{number}.{kind}"))
    files = (path for path in folder.rglob("*") if path.is_file())
    texts = {str(path.relative_to(folder)): text_of(path) for path in files}
    texts["script"] = run("show", source, "--match", 1, "--script").stdout
    assert {"book.html", "book.md", "site/index.html"} <= set(texts)
    return {**texts, "said": "".join(result.stdout + result.stderr for result in results)}


def text_of(path):
    if path.suffix != ".pdf":
        return re.sub(r"base64,[\w+/=]+", "", path.read_text("utf-8"))
    with PdfDocument(path) as document:
        pages = [page.get_textpage().get_text_range() for page in document]
        return " ".join([*pages, *document.get_metadata_dict().values()])


def edition_of(run, source):
    """With private notes, and decisions on our proposals, which quote the mail."""
    folder = source.with_name("edition")
    run("init", folder, source, "--by", "Ann")
    for number, match in enumerate(run("verify", folder, "--json").json["matches"][:6]):
        assert run("decide", folder, match["id"], "--note", "zqx owes 7731").exit_code == 0
        if match["verdict"] == "faulty":
            run("decide", folder, match["id"], ("--accept", "--reject")[number % 2])
    return folder


def leaks(texts, pattern):
    return [
        (name, found[0]) for name, text in texts.items() if (found := pattern.search(name + text))
    ]


def test_private_mail_publishes_its_matches_and_nothing_else(run, fixtures, tmp_path):
    texts = everything_written(run, fixtures / "edition/private.mbox", tmp_path)
    words = {name: re.sub(r"[0-9a-f]{16,}|\d*\.\d+", "", text) for name, text in texts.items()}
    assert leaks(words, PRIVATE) == []
    records = run("verify", tmp_path / "agn", "--json").json["matches"]
    assert [(m["game"], m["turns"]) for m in records] == [
        ("quax", 10),
        ("quax", 10),
        ("quax", 4),
        (None, 10),
    ]
    assert "faulty" not in {match["verdict"] for match in records}
    assert re.search(r"quax-1: text beside the moves \(\S+:15, 16, 17\)", texts["said"])
    assert "held back from unknown-2: the whole table" in texts["said"]


@pytest.mark.parametrize(
    "seed", [0, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(1, 8))]
)
def test_no_planted_word_is_published(run, tmp_path, seed):
    source = tmp_path / "box.mbox"
    source.write_bytes(mailbox(seed, threads=5 if seed == 0 else 8))
    (tmp_path / "out").mkdir()
    if seed % 2:
        source = edition_of(run, source)
    texts = everything_written(run, source, tmp_path / "out", with_pdf=seed in (1, 2))
    said = texts.pop("said")
    words = {name: re.sub(r"[0-9a-f]{16,}|\d*\.\d+", "", text) for name, text in texts.items()}
    assert leaks(words, MARKED) == []
    assert any(name.endswith(".agn") for name in texts) and "held back from" in said


def test_a_number_beside_every_row_does_not_cost_the_match_its_game():
    report = published(mail([f"{row}    555-010{n}" for n, row in enumerate(ROWS)])).report
    assert (report.game_id, report.verdict, report.turns) == ("quax", "partial", 10)


def test_a_garbled_move_is_masked_and_stays_a_fault():
    _, report, held = published(mail(changed(2, "2.  c5    d7q7z")))
    assert (report.verdict, report.turns) == ("faulty", 10)
    assert [(f.turn, f.token) for f in report.findings] == [(4, "…")]
    assert [(item.text, item.line) for item in held] == [("d7q7z", 9)]


def test_a_parsed_slip_is_published_as_printed():
    _, report, held = published(mail(changed(2, "2.  c5    z7")))
    assert ([finding.token for finding in report.findings], held) == (["z7"], ())


@pytest.mark.parametrize(
    ("names", "players"),
    [
        ("Ann   Ben", ("Ann", "Ben")),
        ("Bill  Joao", ("Bill", "João")),
        ("Ann   Clinic", ("Ann", "")),
    ],
)
def test_only_correspondents_are_named(names, players):
    assert published(mail(names=names)).report.players == players


def test_a_held_name_is_not_quoted_by_a_finding():
    report = published(mail([*ROWS, "6.  k1    k3 and wins"], names="Rash  Clinic")).report
    assert "a win for the second player" in report.findings[0].message
    assert "Clinic" not in export(report, "agn")


def test_text_outside_mail_is_published_whole():
    text = mail(changed(2, "2.  c5    d7  (a fine move)"), names="Cy    Di").removeprefix(HEADERS)
    _, report, held = published(text)
    assert (report.players, report.script.comments, held) == (
        ("Cy", "Di"),
        {4: ("a fine move",)},
        (),
    )


def test_what_is_held_is_published_once_approved():
    text = mail(changed(2, "2.  c5    d7  (a fine move)"), "Zanzibar", "Ann   Ben")
    held = published(text).held
    assert [item.text for item in held] == ["Zanzibar", "(a fine move)"]
    _, report, left = published(text, *(("approve", item.text) for item in held))
    assert (report.title, report.script.comments, left) == ("Zanzibar", {4: ("(a fine move)",)}, ())


def test_text_beside_a_row_is_named_as_held_and_can_be_approved():
    text = mail(changed(2, "2.  c5    d7   555-0144"))
    assert [(item.text, item.line) for item in published(text).held] == [("555-0144", 9)]
    _, report, left = published(text, ("approve", "555-0144"))
    assert "555-0144" in export(report, "agn") and left == ()


def test_the_editors_people_are_correspondents():
    report = published(mail(names="Ann   Cy"), people=(("Cyril Dean", "Cy"),)).report
    assert report.players == ("Ann", "Cyril Dean")


def test_publish_vouches_for_the_table_but_not_for_what_stands_beside_it():
    text = mail(changed(2, "2.  c5    d7   555-0144"), "Zanzibar", "Cyril Dinah")
    assert published(text).report is None
    _, report, held = published(text, ("publish", True))
    assert (report.title, report.players) == ("Zanzibar", ("Cyril", "Dinah"))
    assert [item.text for item in held] == ["555-0144"]


@pytest.mark.parametrize("text", [mail(), mail().removeprefix(HEADERS)])
def test_the_editors_refusal_and_notes_hold_for_any_source(text):
    assert published(text, ("publish", False)).report is None
    assert published(text, ("note", "ask Ben")).report.transcript.decisions.standing == ()


def test_an_erratum_does_not_quote_what_it_deletes():
    erratum = Erratum("syntax", 4, "555-0144", "forced", "555-0144 is no move.", "", by="Ann")
    for subject in ("accept", "reject"):
        report = published(mail(changed(2, "2.  c5    d7   555-0144")), (subject, erratum)).report
        assert "555" not in export(report, "agn") + str(report.as_json()["remarks"])


def test_an_erratum_does_not_quote_what_it_moves():
    moved = [("c5", "d7 zq7qx", 3), ("d7 zq7qx", "c5", 4)]
    errata = [Erratum("syntax", n, old, "likely", "Exchanged.", new) for old, new, n in moved]
    text = mail(changed(2, "2.  c5    d7 zq7qx"))
    report = published(text, *(("accept", replace(e, by="Ann")) for e in errata)).report
    record = export(report, "agn")
    assert "Exchanged" in record and "zq7qx" not in record


def test_the_api_holds_back_the_same():
    (match,) = replay.read_text(mail(names="Ann   Clinic"))
    assert match.held_back == ("Clinic",)
    assert "Clinic" not in match.convert("agn") + match.positions[-1].svg()
