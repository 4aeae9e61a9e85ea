import base64
import quopri
from types import SimpleNamespace

import pytest

ROWS = [
    ".. .. c6 g2     c7 b6 g6 c2",
    "b2 b7 c5 f7     b5 b3 f3 d7",
    "b4 d5 g5 g3     d8 h6 g4 c3",
    "d6 c1 e1 e3     g1 c8 a6 f4",
    "e4 e7 h7 b1     a7 f6 h4 c4",
    "resign",
]
ENCODERS = {"8bit": bytes, "quoted-printable": quopri.encodestring, "base64": base64.encodebytes}


def board(rows):
    """The diagram after these rows: o plays on the left of the wide gap, x on the right."""
    stones = {
        cell: symbol
        for row in rows
        for turn, symbol in zip(row.split("     "), "ox", strict=False)
        for cell in turn.split()
    }
    lines = [" ".join(stones.get(f"{c}{n}", ".") for c in "abcdefgh") for n in range(8, 0, -1)]
    return "  a b c d e f g h\n" + "".join(f"  {t}  {8 - n}\n" for n, t in enumerate(lines))


def table(rows, title="Toils", players=("Bill-O", "João-X"), diagram=True):
    header = f"{title}\n\n        {players[0]}          {players[1]}\n     {'=' * 27}\n"
    text = header + "".join(f"{n}.   {row}\n" for n, row in enumerate(rows, 1))
    return f"{text}\n{board(rows)}" if diagram else text


def quote(text):
    return "".join(f"> {line}\n" for line in text.splitlines())


def mail(body, day=1, subject="Re: Toils", encoding="8bit", kind="text/plain", **more):
    charset = more.pop("charset", "utf-8")
    fields = {
        "From": "Bill Taylor <bill@example.org>",
        "To": "Joao <joao@example.org>",
        "Subject": subject,
        "Date": f"{day} Mar 2011 10:00:00 +0000",
        "Content-Type": f"{kind}; charset={more.pop('declared', charset)}",
        "Content-Transfer-Encoding": encoding,
        **more,
    }
    head = "".join(f"{name}: {value}\n" for name, value in fields.items() if value)
    return f"{head}\n".encode() + ENCODERS[encoding](body.encode(charset))


def mbox(mails):
    return b"".join(b"From bill@example.org Tue Mar  1 10:00:00 2011\n%b\n" % m for m in mails)


def thread(texts, first_day=1, step=1, **more):
    """One mail for each text, quoting the text before."""
    return [
        mail(f"{text}\n{quote(last)}", first_day + n * step, **more)
        for n, (last, text) in enumerate(zip(["", *texts], texts, strict=False))
    ]


def growing(rows, **more):
    return [table(rows[:count], **more) for count in range(1, len(rows) + 1)]


@pytest.fixture
def post():
    """Builders of mail about one Toils match."""
    builders = (board, table, quote, mail, mbox, thread, growing)
    return SimpleNamespace(rows=ROWS.copy(), **{builder.__name__: builder for builder in builders})


@pytest.fixture
def scan(run, tmp_path):
    """The matches that `scan --json` finds in these bytes, or in a mailbox of these mails."""

    def matches(data, *options):
        path = tmp_path / "source"
        path.write_bytes(data if isinstance(data, bytes) else mbox(data))
        return run("scan", path, "--json", *options).json["matches"]

    return matches
