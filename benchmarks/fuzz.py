"""Coverage-guided fuzzing of the readers and the verifier. Needs `pip install atheris`.

    python benchmarks/fuzz.py CORPUS_FOLDER -max_total_time=300 -timeout=20

An empty folder is seeded with the test fixtures and a record of each format. Anything but an
`InputError` is a fault; make a test of the input that atheris saves.
"""

import logging
import shutil
import sys
from contextlib import suppress
from pathlib import Path

import atheris

sys.path.pop(0)  # this folder's mailbox.py is not the standard library's

with atheris.instrument_imports(include=["notation", "replay.verify.placements"]):
    import notation.mail.messages  # noqa: F401 (the reader imports it late)
    from notation.errors import InputError
    from notation.reading import read_bytes
    from replay.export.formats import export
    from replay.verify.archive import bundled_match
    from replay.verify.match import Settings, verify_transcript

INPUTS = Path(__file__).resolve().parents[1] / "tests/fixtures/inputs"
# A game is named, since trying them all would take most of the time.
SETTINGS = (Settings(game="toils"), Settings(game="unknown"))
MULTIPART = (
    "From: a@example.org\nDate: 2 Mar 2011 10:00 +0100\nSubject: =?utf-8?q?Toils?=\n"
    "Content-Type: multipart/mixed; boundary*0=b\n\n--b\n"
    "Content-Type: text/plain; format=flowed\n\n{0}\n--b\n"
    "Content-Type: text/html\n\n<blockquote><pre>{0}</pre>\n--b--\n"
)


def seed(folder):
    shutil.copytree(INPUTS, folder, dirs_exist_ok=True)
    plain = (INPUTS / "plain.txt").read_text()
    (folder / "multipart").write_text(MULTIPART.format(plain))
    (folder / "thread.mbox").write_text(f"From a 10:00\n{MULTIPART.format(plain[:190])}" * 2)
    report = verify_transcript(bundled_match("toils-1"))
    for form in ("agn", "json", "text"):
        (folder / form).write_text(export(report, form))


def read_and_verify(data):
    with suppress(InputError):
        for transcript in read_bytes(data, "fuzzed"):
            verify_transcript(transcript, SETTINGS[len(data) % 2]).as_json()


if __name__ == "__main__":
    corpus = Path(sys.argv[1])
    if not any(corpus.glob("*")):
        seed(corpus)
    logging.disable(logging.WARNING)
    atheris.Setup(sys.argv, read_and_verify)
    atheris.Fuzz()
