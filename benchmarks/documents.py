"""Measure how fast documents are read, against tools that only extract their text.

    python -m benchmarks.documents pdf [--pages 14000] [--jobs 2] [--font Courier] [--keep FILE]
    python -m benchmarks.documents growth [--pages 1400]
    python -m benchmarks.documents html FOLDER

The PDF is the mailbox of `benchmarks.mailbox`, printed as Outlook would, with a running header and
footer. `pdf` needs Poppler's `pdftotext`.
"""

import argparse
import io
import os
import re
import subprocess
import tempfile
import time
from collections import Counter
from email import message_from_bytes
from email.utils import parsedate_to_datetime
from html.parser import HTMLParser
from itertools import islice
from pathlib import Path

from reportlab.pdfgen.canvas import Canvas

from benchmarks.mailbox import PAGE, scan, write_mailbox
from notation.reading import read_bytes
from notation.sources.decode import decode_narrow
from notation.sources.html import html_document
from replay.api.reports import reports
from replay.api.settings import make_settings


def printed_lines(mailbox):
    for data in re.split(rb"(?m)^From .*\n", mailbox)[1:]:
        mail = message_from_bytes(data)
        yield f"From:     {mail['from']}"
        yield f"Sent:     {parsedate_to_datetime(mail['date']):%A, %B %d, %Y %I:%M %p}"
        yield from (f"To:       {mail['to']}", f"Subject:  {mail['subject']}", "")
        yield from mail.get_payload(decode=True).decode().splitlines()
        yield from ["", "", ""]


def write_pdf(path, pages, font):
    """Returns the number of pages, and of matches begun."""
    mailbox = io.BytesIO()
    _, matches = write_mailbox(mailbox, pages)
    canvas, lines, count = Canvas(str(path)), printed_lines(mailbox.getvalue()), 0
    while page := list(islice(lines, PAGE)):
        count += 1
        text = canvas.beginText(50, 800)
        text.setFont(font, 9, 13)
        text.textLines(["Mail about games", "", *page, "", f"Page {count}"], trim=0)
        canvas.drawText(text)
        canvas.showPage()
    canvas.save()
    return count, matches


def measure_pdf(path, pages, font, jobs):
    count, played = write_pdf(path, pages, font)
    print(f"{count:,} pages, {path.stat().st_size / 1e6:.0f} MB, {played:,} matches")
    matches, wall, cpu, peak = scan(path, jobs)
    print(f"found {len(matches):,}: {dict(Counter(match['verdict'] for match in matches))}")
    print(f"wall {wall:.1f} s, CPU {cpu:.1f} s, peak memory {peak:.0f} MB")
    before = os.times()
    subprocess.run(["pdftotext", "-layout", path, os.devnull], check=True)
    peer = sum(os.times()[2:4]) - sum(before[2:4])
    print(f"pdftotext: CPU {peer:.1f} s; ratio {cpu / peer:.1f}")


def measure_growth(path, pages, font):
    times = []
    for count in (pages, 10 * pages):
        write_pdf(path, count, font)
        times.append(scan(path, 1)[2])
    print(f"ten times the pages take {times[1] / times[0]:.1f} times the CPU time")


def measure_html(folder):
    """The least of three rounds, so that imports and grammars do not count."""
    pages = {str(path): path.read_bytes() for path in sorted(folder.rglob("*.htm*"))}
    settings = make_settings(None, {}, False, (), ())
    stages = {
        "html.parser": lambda data, _: HTMLParser().feed(decode_narrow(data)),
        "rendering": lambda data, path: html_document(decode_narrow(data), path),
        "and finding": lambda data, path: list(read_bytes(data, path)),
        "and replaying": lambda data, path: list(reports(read_bytes(data, path), settings)),
    }
    times = {name: [] for name in stages}
    for name, stage in [*stages.items()] * 3:
        started = time.process_time()
        for path, data in pages.items():
            stage(data, path)
        times[name].append(time.process_time() - started)
    for name, own in times.items():
        print(f"{name:14} {min(own):6.2f} s  {min(own) / min(times['html.parser']):5.1f} times")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("work", choices=("pdf", "growth", "html"))
    parser.add_argument("folder", nargs="?", type=Path, help="a site's pages, for `html`")
    parser.add_argument("--pages", type=int)
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--font", default="Courier", help="or Helvetica")
    parser.add_argument("--keep", type=Path, help="write the PDF here, and keep it")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        path = arguments.keep or Path(folder, "archive.pdf")
        if arguments.work == "pdf":
            measure_pdf(path, arguments.pages or 14_000, arguments.font, arguments.jobs)
        elif arguments.work == "growth":
            measure_growth(path, arguments.pages or 1_400, arguments.font)
        elif arguments.folder:
            measure_html(arguments.folder)
        else:
            parser.error("html needs a folder")


if __name__ == "__main__":
    main()
