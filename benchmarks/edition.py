"""Measure how fast an edition opens again, and how soon the review page shows a decision.

    python -m benchmarks.edition reopen [--pages 14000] [--mbox] [--keep FOLDER]
    python -m benchmarks.edition page [--matches 2000] [--keep FOLDER]

`reopen` uses the PDF of `benchmarks.documents`, or the mailbox that it prints. `page` puts a
slip into every tenth of some random matches, and decides on them in Chromium.
"""

import argparse
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from benchmarks.documents import write_pdf
from benchmarks.mailbox import write_mailbox
from benchmarks.workloads import archive_layout

REPLAY = Path(sys.executable).with_name("replay")
ROUNDS = 9
# Milliseconds from a key to the frame after the one that shows the item, and then its board.
TIMED_KEY = """async (key) => {
    const main = document.querySelector("main"), before = main.firstElementChild;
    const frame = () => new Promise(requestAnimationFrame), started = performance.now();
    main.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    while (main.firstElementChild === before) {
        if (performance.now() - started > 30000) throw new Error(`${key} changed nothing`);
        await frame();
    }
    await frame();
    const shown = performance.now() - started;
    while (!main.querySelector(".viewer")) await frame();
    return [shown, performance.now() - started];
}"""


def cpu_of(*words):
    before = os.times()
    done = subprocess.run([REPLAY, *map(str, words)], capture_output=True, text=True)
    if done.returncode > 1:
        sys.exit(done.stderr)
    return sum(os.times()[2:4]) - sum(before[2:4])


def measure_reopening(folder, pages, as_mbox):
    source, edition = folder / ("archive.mbox" if as_mbox else "archive.pdf"), folder / "edition"
    if as_mbox:
        with source.open("wb") as file:
            write_mailbox(file, pages)
    else:
        write_pdf(source, pages, "Courier")
    first = cpu_of("init", edition, source)
    print(f"init {first:.1f} s of CPU")
    times = {"scan again": [], "decide": [], "verify after it": []}
    for number in range(1, 4):
        times["scan again"].append(cpu_of("scan", edition, "--json"))
        times["decide"].append(cpu_of("decide", edition, number, "--players", "Ann", "Ben"))
        times["verify after it"].append(cpu_of("verify", edition))
    for name, own in times.items():
        print(f"{name:16} {median(own):5.2f} s, 1/{first / median(own):.0f} of init")


def write_matches(path, count):
    """A slip is a cell's letter changed to one that is off the board."""
    texts = [text.replace(" & wins", "") for text in archive_layout("toils", count)]
    for index in range(0, count, 10):
        texts[index] = re.sub(r"(?m)^(  2\.  )[a-z]", r"\1z", texts[index])
    path.write_text("\n\n".join(texts), "utf-8")


def measure_page(folder, count):
    from playwright.sync_api import sync_playwright

    write_matches(folder / "matches.txt", count)
    print(f"init {cpu_of('init', folder / 'edition', folder / 'matches.txt'):.1f} s of CPU")
    command, started = [REPLAY, "review", folder / "edition", "--no-browser"], time.monotonic()
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = server.stdout.readline()
            print(f"serving after {time.monotonic() - started:.1f} s")
            with sync_playwright() as driver:
                page = driver.chromium.launch(executable_path=shutil.which("chromium")).new_page()
                page.goto(address)
                times = time_keys(page)
        finally:
            server.terminate()
    for name, own in times.items():
        shown, drawn = zip(*own, strict=True)
        print(
            f"{name:7} shown in {median(shown):.0f} ms (slowest {max(shown):.0f}), "
            f"with its board in {median(drawn):.0f} ms"
        )
    print(f"load average {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores")


def time_keys(page):
    times = {"accept": [], "undo": [], "next": []}
    for _ in range(ROUNDS):
        for name, own in times.items():
            page.locator("main:not(:has(#searching, [aria-busy])) .viewer").wait_for(
                timeout=300_000
            )
            own.append(page.evaluate(TIMED_KEY, name[0]))
    return times


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("work", choices=("reopen", "page"))
    parser.add_argument("--pages", type=int, default=14_000)
    parser.add_argument("--matches", type=int, default=2_000)
    parser.add_argument("--mbox", action="store_true")
    parser.add_argument("--keep", type=Path, help="work in this new folder, and keep it")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as temporary:
        folder = arguments.keep or Path(temporary)
        folder.mkdir(exist_ok=True)
        if arguments.work == "reopen":
            measure_reopening(folder, arguments.pages, arguments.mbox)
        else:
            measure_page(folder, arguments.matches)


if __name__ == "__main__":
    main()
