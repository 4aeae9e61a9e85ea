import pytest

from tests.documents import ONE_TOILS, TOILS, docx_of, paged, pdf_of, summary

ANN, BEN = "Ann Oak <ann@example.org>", "Ben Elm <ben@example.org>"
OUTLOOK = f"Ben Elm\n{'_' * 40}\nFrom:     {ANN}\nSent:     {{}}\nTo:       Ben\nSubject:  Ours\n"
OUTLOOK_PT = f"De:\t{ANN}\nEnviada em:\t{{}}\nPara:\tBen\nAssunto:\tNosso\nAnexos:\tum.txt\n"
THUNDERBIRD = f"Subject: Ours\nFrom: {ANN}\nDate: {{}}\nTo: {BEN}\n"
THUNDERBIRD_PT = f"Assunto: Nosso\nDe: {ANN}\nData: {{}}\nPara: {BEN}\n"
GMAIL = f"Gmail       {BEN}\n\nOurs\n2 messages\n\n{ANN}      {{}}\nTo: {BEN}\n"
GMAIL_PT = f"Nosso\n2 mensagens\n\n{ANN}      {{}}\nResponder a: {ANN}\nPara: {BEN}\n"
HEADERS = [
    (OUTLOOK, "Saturday, March 14, 2009 10:05 PM"),
    (OUTLOOK, "14 March 2009 22:05"),
    (OUTLOOK, "Sat 3/14/2009 10:05 PM"),
    (OUTLOOK, "Sat 14/03/2009 22:05"),
    (OUTLOOK_PT, "sábado, 14 de março de 2009 22:05"),
    (OUTLOOK_PT, "sábado, 14 de Março de 2009 22:05"),
    (OUTLOOK_PT, "sáb 14-03-2009 22:05"),
    (THUNDERBIRD, "3/14/09, 10:05 PM"),
    (THUNDERBIRD, "Sat, 14 Mar 2009 22:05:00 +0000"),
    (THUNDERBIRD, "2009-03-14, 10:05 p.m."),
    (THUNDERBIRD_PT, "14/03/2009, 22:05"),
    (THUNDERBIRD_PT, "14-03-09 22:05"),
    (GMAIL, "Sat, Mar 14, 2009 at 10:05 PM"),
    (GMAIL, "14 March 2009 at 22:05"),
    (GMAIL_PT, "14 de março de 2009 às 22:05"),
    (GMAIL_PT, "sáb., 14 de mar. de 2009 às 22:05"),
    (GMAIL_PT, "14 de março de 2009 22:05"),
]
FORMS = {
    "text": str.encode,
    "pdf": lambda text: pdf_of(paged(text.expandtabs(), 14), "Helvetica", running=True),
    "docx": docx_of,
}


def check_thread(read, write, header, date):
    opening = "\n".join(TOILS.splitlines()[:6])
    first = header.format(date.replace("14", "13"))
    (match,) = read(write(f"{first}\n{opening}\n\n{header.format(date)}\n{TOILS}")).matches
    assert summary([match]) == ONE_TOILS
    assert (match["date"], match["end_date"]) == ("2009.03.13", "2009.03.14")


@pytest.mark.parametrize(("header", "date"), HEADERS, ids=[date for _, date in HEADERS])
@pytest.mark.parametrize("form", ["text", "pdf"])
def test_printed_headers_and_their_dates(read, form, header, date):
    check_thread(read, FORMS[form], header, date)


def test_printed_headers_in_word_and_with_a_narrow_space(read):
    check_thread(read, docx_of, *HEADERS[4])
    check_thread(read, str.encode, GMAIL, "Sat, Mar 14, 2009 at 10:05\u202fPM")


def test_accents_may_be_decomposed(read):
    check_thread(read, str.encode, OUTLOOK_PT, "sa\u0301bado, 14 de marc\u0327o de 2009 22:05")


def test_a_date_that_could_go_either_way_is_not_guessed_in_silence(read):
    result = read(THUNDERBIRD.format("03/04/2009 10:00") + "\n" + TOILS)
    assert result.matches[0]["date"] == "2009.04.03"
    assert "03/04/2009 are taken to give the day first" in result.stderr


@pytest.mark.parametrize(
    "name", ["page-footer.txt", "webmail-header.txt", "portuguese-header.txt", "mail.zip"]
)
def test_exports(run, fixtures, name):
    (match,) = run("scan", fixtures / "documents" / name, "--json").json["matches"]
    assert summary([match]) == [("gomoku", 7, "verified", ["Ann", "Ben"])]
    assert match["date"] == "2009.03.03"


@pytest.mark.parametrize(
    "page",
    [
        "Letters about games\n\n{text}\n\n          {n}\n\f",
        "{text}\n\n     Page {n} of 9\n\n",
        "{text}\n\nPágina {n} de 9\n\n",
        "{text}\n\n          - {n} -\n\n",
        "Letters about games          Page {n}\n\n{text}\n\n",
        "3/14/09, 10:05 PM     Gmail - Ours\n{text}\nhttps://example.org/mail?id=1   {n}/9\n\f",
    ],
)
@pytest.mark.parametrize("length", [4, 7])
def test_running_lines_in_a_text_export(read, page, length):
    pages = enumerate(paged(TOILS.replace("e4 e7", "c6 e7"), length), 1)
    text = "".join(page.format(text="\n".join(lines), n=n) for n, lines in pages)
    (match,) = read(text).matches
    (finding,) = (f for f in match["findings"] if f["kind"] != "diagram")
    assert (match["turns"], finding["page"]) == (10, 8 // length + 1)
    assert text.split("\n")[finding["line"] - 1].startswith("5.   c6")
    assert summary(read(text.replace("c6 e7", "e4 e7")).matches) == ONE_TOILS
