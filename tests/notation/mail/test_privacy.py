import re

import pytest

SECRETS = re.compile(
    "example[.](?:org|net)|hunter2|swordfish|dentist|tuesday|mortgage|grandma|holiday|pbmserv|mailhost|divorce"
    "|Message-ID|Subject|X-Mailer|hospital|lottery|biopsy|salary|zebra7",
    re.IGNORECASE,
)


@pytest.fixture
def maildir(post, tmp_path):
    rows = post.rows.copy()
    rows[0] += "   (write to bill@example.org)"
    rows[1] += "     how was the dentist on Tuesday?"
    rows[2] += " hunter2"
    rows[3] += " [the mortgage is paid]"
    rows[4] += " <-- grandma says hello, password zebra7"
    rows[5] += " - off on holiday now"
    texts = []
    for count in range(1, 7):
        board = post.board(post.rows[:count]).replace("  6\n", "  6     the biopsy was fine\n")
        text = post.table(rows[:count], diagram=False)
        text = text.replace("\n3. ", "\nI was in hospital, sorry\n3. ")
        command = "To: pbmserv@example.net\ntoils move 12 bill swordfish c6"
        texts.append(
            f"Lottery starts tomorrow.\n{command}\n\n{text}\n{board}\nMy salary is late.\n"
        )
    texts.insert(2, texts[2].replace("g4 c3", "g4 a1"))
    others = [
        post.table(post.rows[1:], title="", players=("ann@example.org", "eve@example.org")),
        post.table(post.rows[2:], title="", players=("</script>", 'Eve"]\\')),
        "Lottery starts tomorrow.\n" + "".join(f"{n}. a{n} b{n}\n" for n in range(1, 7)),
    ]
    fields = {"Message-ID": "<1@mailhost.example.org>", "X-Mailer": "x"}
    mails = post.thread(texts, subject="Re: Toils (and the divorce)")
    mails += [post.mail(text, 9, subject="the divorce", **fields) for text in others]
    (tmp_path / "mail/cur").mkdir(parents=True)
    for number, data in enumerate(mails):
        (tmp_path / f"mail/cur/{number}.mailhost.example.org:2,S").write_bytes(data)
    return tmp_path / "mail"


def test_banter_does_not_spoil_the_match(run, maildir):
    match = run("verify", maildir, "--json").json["matches"][0]
    assert (match["verdict"], match["turns"], match["winner"]) == ("verified", 10, "second")
    assert any(remark.startswith("text among the moves") for remark in match["remarks"])


@pytest.mark.parametrize("options", [(), ("--game", "toils")])
@pytest.mark.parametrize("to", ["agn", "json", "sgf", "text"])
def test_convert_writes_nothing_private(run, maildir, to, options):
    written = run("convert", maildir, "--to", to, *options).stdout
    assert "Bill" in written
    assert SECRETS.findall(written) == []


@pytest.mark.parametrize("options", [(), ("--game", "toils")])
def test_a_site_holds_nothing_private(run, maildir, tmp_path, options):
    run("site", maildir, "-o", tmp_path / "site", *options)
    files = [path for path in (tmp_path / "site").rglob("*") if path.is_file()]
    written = "".join(f"{path.name} {path.read_text()}" for path in files)
    assert "2011.03.07" in written
    assert SECRETS.findall(written) == []


def test_plain_text_keeps_its_comments_but_no_password(run, post):
    def converted(remark):
        rows = [f"{post.rows[0]} ({remark})", *post.rows[1:]]
        return run("convert", "-", "--to", "agn", stdin=post.table(rows)).stdout

    assert "a quiet start" in converted("a quiet start")
    assert "swordfish" not in converted("my password is swordfish")
