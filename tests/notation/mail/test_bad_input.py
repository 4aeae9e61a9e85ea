"""Nothing that is read may raise anything but an InputError, hang, or reach the terminal raw."""

import time
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from notation.action import STANDARD
from notation.asides import ASIDE
from notation.errata_file import read_errata
from notation.errors import InputError
from notation.reading import read_bytes
from replay.games import all_games
from replay.verify.match import verify_transcript

FIXTURES = Path(__file__).resolve().parents[2] / "fixtures"
THREAD = (FIXTURES / "inputs/thread.mbox").read_bytes()
TABLE = (FIXTURES / "inputs/plain.txt").read_bytes()
HEAD = b"From: a@example.org\nDate: 2 Mar 2011 10:00 +0000\n"
PIECES = [
    *(b"\n", b"\n\n", b"\r", b" ", b"> ", b"=", b"=\n", b"=0A", b"=C3", b"\xff", b"\0", b"--b\n"),
    *(b"--b--\n", b"From a 10:00\n", HEAD, b"Subject: =?x?b?!?=\n", b"Date: 1 Jan 99999 0:0\n"),
    b"Content-Type: multipart/alternative; boundary=b\n",
    b"Content-Type: text/plain; format=flowed; charset*=a'b'%zz\n",
    b"Content-Type: text/html; charset=utf-16\n",
    b"Content-Type: message/rfc822\n",
    b"Content-Transfer-Encoding: base64\n",
    b"Content-Transfer-Encoding: quoted-printable\n",
    *(b"<pre>", b"\x1b[2J", b"1. a1 b1\n", b"2. -- (x)\n", b"3. hello there\n", b" resign", TABLE),
    *(TABLE.replace(b"Toils", b"Snares"), b'[Game "toils"]\n1. @a1\n'),
]
EDITS = st.lists(
    st.tuples(st.integers(0, len(THREAD)), st.integers(0, 40), st.sampled_from([b"", *PIECES])),
    max_size=6,
)


def survives(data):
    with suppress(InputError):
        for transcript in read_bytes(data, "x"):
            assert "\\x1b" not in repr(verify_transcript(transcript).as_json())


@settings(max_examples=80)
@given(
    st.sampled_from([b"", HEAD, b"From a 10:00\n"]), st.lists(st.sampled_from(PIECES), max_size=25)
)
def test_any_jumble_of_mail(start, pieces):
    survives(start + b"".join(pieces))


@settings(max_examples=100)
@given(EDITS)
def test_any_damage_to_a_thread(edits):
    data = THREAD
    for start, length, new in edits:
        data = data[:start] + new + data[start + length :]
    survives(data)


@given(st.binary(max_size=300))
def test_any_bytes(data):
    survives(data)
    survives(HEAD + data)


@given(st.text("abnsewxA0123456789-:>@.,/()*+=!? ", min_size=1, max_size=12))
def test_any_word_in_any_grammar(text):
    for grammar in {STANDARD, ASIDE, *(kind.dialect.shorthand for kind in all_games())}:
        with suppress(InputError):
            assert grammar.parse(text) is not None


@given(st.lists(st.sampled_from(["- ", "match: ", "errata:", "\n", "  ", "&a ", "*a", "[", "1"])))
def test_any_errata_file(pieces):
    with suppress(InputError):
        assert read_errata("".join(pieces), "x") is not None


@pytest.mark.parametrize(
    "unit", [b".", b"7", b">", b"=", b";", b"=?a?q?", b". \n", b">\n", b"a: \n"]
)
@pytest.mark.parametrize(
    "start",
    [
        HEAD + b"Content-Transfer-Encoding: quoted-printable\n\n",
        HEAD + b"Content-Type: text/plain; format=flowed\n\n",
        HEAD + b"Subject: x\nContent-Type: text/plain;",
    ],
    ids=["quoted-printable", "flowed", "header"],
)
def test_a_megabyte_of_one_thing_in_a_mail(post, start, unit):
    size = 200_000 if b"\n" in unit else 999_000
    started = time.process_time()
    data = post.mbox([start + unit * (size // len(unit)), HEAD + b"\n" + TABLE])
    (match,) = read_bytes(data, "x")
    assert len(match.rows) == 6
    assert time.process_time() - started < 10
