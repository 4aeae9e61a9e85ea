"""Generated mail with marked words in every place where a correspondent can write."""

import re
from email.message import EmailMessage
from importlib.resources import files
from random import Random

MARKED = re.compile(r"zqx|ZZ9|9QX|7731|Q7[0-9]", re.IGNORECASE)
_ROW = re.compile(r"(?<!\S)[0-9]+\. +\S")


def word(random):
    letters = "".join(random.choices("bdfglmpr", k=3))
    return random.choice([f"Zqx{letters}", f"zqx{letters}", f"ZQX{letters.upper()}"])


def secret(random):
    own = word(random)
    return random.choice(
        [
            *(own, f"{own} {word(random)}", f"({own})", f"[{own} 2]", f"{{{own}}}", f"{own}1"),
            *(f"a1{own}", f"e5-{own}", f"{own} resigns", f"{own} wins", f"see {own} at e5"),
            *("555-7731", "7731", "$7731", "(7731)", "27/03/7731", "ZZ9 9QX", "+351 21 7731"),
            *(f"{own}@example.org", f"Bill: {own} 3", "Q71"),
        ]
    )


def _placements(random, heading, names):
    cells = random.sample([f"{c}{r}" for c in "abcdefghijk" for r in range(1, 12)], 16)
    rows = [f"{n + 1}.    {cells[2 * n]:<11}{cells[2 * n + 1]}" for n in range(8)]
    return [heading, "", f"      {names[0]:<11}{names[1]}", *rows]


def _archived(random):
    name = random.choice(["toils-1", "toils-2", "loopy-1", "coy-lips-1", "gale-12-2", "tartan-1"])
    text = files("replay.archive").joinpath(f"matches/{name}.yaml").read_text("utf-8")
    return text.partition("printed: |2\n")[2].splitlines()


def _table(random):
    names = random.choice([("Bill", "Joao"), (word(random), word(random)), ("Bill", word(random))])
    title = f"{word(random)} {word(random)}".title()
    return random.choice(
        [
            lambda: _placements(random, "Quax", names),
            lambda: _placements(random, f"Quax ({word(random)})", names),
            lambda: _placements(random, title, names),
            lambda: [title, "", *(f"{n}.    Q7{n}        Q7{n + 1}" for n in range(1, 7))],
            lambda: _archived(random),
            lambda: _archived(random),
        ]
    )()


def _planted(random, lines, share):
    for line in lines:
        chance = random.random()
        if chance < share / 4 and _ROW.search(line):
            line = f"{line.rstrip().rpartition(' ')[0]} {secret(random)}"  # in a move's place
        elif chance < share and line.strip():
            line += " " * random.choice([1, 3, 6]) + secret(random)
        yield line
        if random.random() < share / 8:
            yield secret(random)


def _record(random):
    names = ["Event", "Id", "First", "Second", "Date", "Termination", "Missing", "Grounds"]
    names += ["Source", "Credit", "Symbols", "Turns", "Verdict", word(random)]
    names += random.choice([[], [], [], ["Options"], ["Setup"]])
    tags = "".join(f'[{name} "{word(random)}"]\n' for name in names if random.random() < 0.6)
    game = random.choice(["quax", "quax", "quax", word(random)])
    a, b, c, d = random.sample([f"{c}{r}" for c in "abcdefghijk" for r in range(1, 12)], 4)
    stray = random.choice(["", "", word(random), "555-7731", f"?{word(random)}"])
    said = f"{word(random)} {word(random)}"
    stray += random.choice(
        ["", f" (2. @{c} {{{said}}} (2. @{d} {{{said}}}))", f" (2. {word(random)} @{c})"]
    )
    stray += random.choice(["", f" {{[%figure label={a}={word(random)} {word(random)}] {said}}}"])
    return (
        f'[Game "{game}"]\n{tags}\n{{{said}}} 1. @{a} {{{said}}} 2. @{b} {stray} 3. @{c} 4. @{d}\n'
    )


def _sgf(random):
    tags = "".join(f"{name}[{word(random)}]" for name in ("PB", "PW", "EV", "GN", "PC", "C"))
    return f"(;FF[4]GM[11]SZ[11]{tags};B[a{random.randint(1, 9)}]C[{word(random)}];W[c2];B[d4])"


def mailbox(seed, threads=8):
    random, mails = Random(seed), []
    for thread in range(threads):
        table, subject = _table(random), f"{word(random)} {word(random)}"
        for copy in range(random.choice([1, 1, 2, 3])):
            mail = EmailMessage()
            mail["From"], mail["To"] = "Bill <bill@zqx.example>", "joao@zqx.example"
            mail["Subject"] = subject
            mail["Date"] = f"{copy + 1} Mar {1995 + thread} 10:00:00 +0000"
            lines = _planted(random, table, random.choice([0.1, 0.3, 0.8]))
            mail.set_content("\n".join([secret(random), "", *lines, "", secret(random)]))
            if random.random() < 0.5:
                name, text = random.choice([("agn", _record(random)), ("sgf", _sgf(random))])
                mail.add_attachment(text, filename=f"{word(random)}.{name}")
            mails.append(b"From zqx@zqx.example Tue Mar  1 10:00:00 2011\n" + bytes(mail))
    return b"\n".join(mails)
