"""Generate a mailbox of so many pages, scan it, and report time, memory and what was found.

    python -m benchmarks.mailbox [--pages 14000] [--jobs 2] [--keep FILE.mbox] [--growth]

A page is 50 lines. About a third of the pages belong to mails with a game in progress, each of
which repeats the growing table with its board and quotes the last one. The rest are prose.
"""

import argparse
import base64
import json
import os
import quopri
import subprocess
import sys
import tempfile
import time
from datetime import UTC, datetime, timedelta
from email.utils import format_datetime
from itertools import zip_longest
from pathlib import Path
from random import Random

from replay.games import find_game
from replay.rules.sampling import random_turns
from replay.scene.text import text_diagram

PAGE = 50
AT_ONCE = 4
LONGEST = 30  # turns, after which a player resigns
# The game that is played and the title that it is given: known, unknown, or none.
KINDS = [("toils", "Toils"), ("loopy", "Loopy"), ("hex", "Hex"), ("toils", "Snares"), ("toils", "")]
WORDS = (
    "the of and a to in is that it for on with as this we you board rule stone game idea think "
    "variant move opening draw perhaps weather lecture holiday paper proof 1997 c3 10x10 e5"
)


def copies(game_id, title, random):
    """Each mail's copy of one random match."""
    game, turns = find_game(game_id)(), []
    width = game.schedule.size(2)
    for actions, position in random_turns(game, random):
        cells = [game.spell(action).removeprefix("@") for action, _ in actions]
        turns.append(" ".join(f"{cell:<4}" for cell in ["--"] * (width - len(cells)) + cells))
        resigns = len(turns) == LONGEST and position.outcome is None
        entries = [*turns, "resign"] if resigns else turns
        pairs = zip_longest(entries[::2], entries[1::2], fillvalue="")
        rows = [f"{n:>3}.  {left}    {right}".rstrip() for n, (left, right) in enumerate(pairs, 1)]
        board = text_diagram(game.scene(position))
        yield "\n".join([title, "", "     ___Bill______João___", *rows, "", board])
        if resigns:
            return


def prose(random, lines):
    words = WORDS.split()
    return [" ".join(random.choices(words, k=12)).capitalize() + "." for _ in range(lines)]


def mail(number, subject, body):
    encoding = ("8bit", "quoted-printable", "8bit", "base64")[number % 4]
    encode = {"8bit": bytes, "quoted-printable": quopri.encodestring, "base64": base64.encodebytes}
    sent = datetime(1996, 1, 1, tzinfo=UTC) + timedelta(hours=number)
    headers = (
        f"From player@example.org {sent:%a %b %d %H:%M:%S %Y}\n"
        f"From: player{number % 2}@example.org\nTo: player{1 - number % 2}@example.org\n"
        f"Subject: Re: {subject}\nDate: {format_datetime(sent)}\n"
        f"Message-ID: <{number}@example.org>\nContent-Type: text/plain; charset=utf-8\n"
        f"Content-Transfer-Encoding: {encoding}\n\n"
    )
    return headers.encode() + encode[encoding](f"{body}\n".encode()) + b"\n"


def write_mailbox(file, pages):
    """Returns the number of mails, and of matches begun."""
    random, playing = Random(1), []
    number = lines = game_lines = matches = 0
    while lines < pages * PAGE:
        if 3 * game_lines > lines:
            body = "\n".join(prose(random, PAGE - 10))
            subject = "ideas"
        else:
            while len(playing) < AT_ONCE:
                playing.append([copies(*random.choice(KINDS), random), "", 0])
            match = random.choice(playing)
            if (copy := next(match[0], None)) is None:
                playing.remove(match)
                continue
            quoted = "".join(f"> {line}\n" for line in match[1].splitlines())
            body, subject = f"Your move.\n\n{copy}\n\n{quoted}", "our games"
            match[1:] = copy, match[2] + 1
            matches += match[2] == 1
            game_lines += body.count("\n") + 11
        lines += body.count("\n") + 11
        file.write(mail(number, subject, body))
        number += 1
    return number, matches


def family_megabytes(pid):
    """The proportional memory of a process and its workers together, as Linux reports it."""
    try:
        children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
        rollups = [Path(f"/proc/{one}/smaps_rollup").read_text() for one in (pid, *children)]
        return sum(int(text.split("Pss:")[1].split()[0]) for text in rollups) / 1024
    except (OSError, IndexError):
        return 0


def scan(path, jobs):
    command = [
        Path(sys.executable).with_name("replay"),
        "scan",
        path,
        "--json",
        "--jobs",
        str(jobs),
    ]
    with tempfile.TemporaryFile() as output:
        started, before, peak = time.monotonic(), os.times(), 0
        with subprocess.Popen(command, stdout=output) as process:
            while process.poll() is None:
                peak = max(peak, family_megabytes(process.pid))
                time.sleep(0.1)
        wall, after = time.monotonic() - started, os.times()
        output.seek(0)
        matches = json.load(output)["matches"]
    return matches, wall, sum(after[2:4]) - sum(before[2:4]), peak


def growth(folder, pages):
    """How many times longer ten times the pages take. Both scans share one core, the smaller over
    and over, so that the machine's changing speed tells on them alike."""
    for count in (pages, 10 * pages):
        with Path(folder, str(count)).open("wb") as file:
            write_mailbox(file, count)
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})

    def start(count):
        command = [Path(sys.executable).with_name("replay"), "scan", "--json", "--jobs", "1"]
        return subprocess.Popen([*command, Path(folder, str(count))], stdout=subprocess.DEVNULL)

    large, small, times = start(10 * pages), start(pages), []
    while True:
        pid, _, usage = os.wait4(-1, 0)
        if pid == large.pid:
            small.kill()
            return (usage.ru_utime + usage.ru_stime) * len(times) / sum(times)
        times.append(usage.ru_utime + usage.ru_stime)
        small = start(pages)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--pages", type=int, default=14_000)
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--keep", type=Path, help="write the mailbox here, and keep it")
    parser.add_argument("--growth", action="store_true", help="compare with ten times the pages")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        if arguments.growth:
            print(f"ten times the pages take {growth(folder, arguments.pages):.1f} times as long")
            return
        path = arguments.keep or Path(folder, "archive.mbox")
        with path.open("wb") as file:
            mails, played = write_mailbox(file, arguments.pages)
        print(f"{mails:,} mails, {path.stat().st_size / 1e6:.0f} MB, {played:,} matches")
        matches, wall, cpu, peak = scan(path, arguments.jobs)
    verdicts = sorted(match["verdict"] for match in matches)
    counts = ", ".join(f"{verdicts.count(name)} {name}" for name in dict.fromkeys(verdicts))
    print(f"found {len(matches):,}: {counts}")
    for match in matches:
        if match["findings"]:  # every move is legal, so this is a fault of the tool's
            print(match["id"], match["source"], match["findings"][0], match["remarks"])
    print(f"wall {wall:.1f} s, CPU {cpu:.1f} s, peak memory {peak:.0f} MB")


if __name__ == "__main__":
    main()
