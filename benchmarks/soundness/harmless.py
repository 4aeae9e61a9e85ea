"""Changes that leave a record's meaning. Each gives new lines, or None where it does not apply."""

import re
import textwrap

from benchmarks.soundness import wordings
from benchmarks.soundness.editing import has_plain_rows, mailbox, moves_of, put, thread
from benchmarks.soundness.harmful import statement


def prose_around(sample, random):
    title, _, *body = sample.lines
    before, after = random.choice(wordings.BEFORE), random.choice(wordings.AFTER)
    opening = random.choice([[before, "", title, ""], [title, "", before, ""]])
    return [*opening, *body, "", *after.split("\n")]


def the_result_again(sample, random):
    winner = sample.report.result.winner
    if winner not in ("first", "second"):
        return None
    said = statement(sample, int(winner == "second"), random)
    is_resignation = re.search("resign|g.ves? up|concede|towel|desist|abandon", said)
    fits = not is_resignation or sample.report.result.how == "resignation"
    return [*sample.lines, "", said] if fits else None


def wrapping(sample, random):
    """As a mailer breaks long lines."""
    width = random.choice([64, 72, 76, 78])
    lines = [part for line in sample.lines for part in textwrap.wrap(line, width) or [""]]
    return lines if len(lines) > len(sample.lines) else None


def spacing(sample, random):
    def tabbed(line):
        parts = (line[x : x + 8] for x in range(0, len(line), 8))
        return "".join(re.sub("  +$", "\t", part) if len(part) == 8 else part for part in parts)

    change = random.choice(
        [
            lambda line: "    " + line,
            lambda line: line + "   ",
            lambda line: line + "\n",
            lambda line: line + "\r",
            lambda line: line.replace(" ", "\u00a0"),
            lambda line: " ".join(line.split()),
            tabbed,
        ]
    )
    return [change(line) for line in sample.lines]


def numbering(sample, random):
    form = random.choice(["{})", "{}:", "{} ", "({})", "{:02}."])
    lines = sample.lines
    for row in reversed(sample.report.transcript.rows):
        word = row.words[0]
        found = re.search(
            rf"(?<!\S)({row.label})\.(?= +$)", lines[word.line - 1][: word.column - 1]
        )
        if found and not (form == "{} " and sample.report.transcript.flowing):
            label, start = form.format(row.label), found.start()
            extra = len(label) - len(found[0])
            if extra > 0 and lines[word.line - 1][max(start - 2, 0) : start] == "  ":
                lines = put(lines, word.line, start, " " + found[0], label)
            else:
                lines = put(lines, word.line, start + 1, found[0], label)
    return lines if lines != sample.lines else None


def quoting(sample, random):
    margin = random.choice(["> ", ">", "> > ", ">> ", "| ", " > "])
    return ["Bill wrote:", "", *(margin + line for line in sample.lines)]


def case(sample, random):
    """Of the title and the ending, or of moves on a board with no capital columns."""
    lines, moves = sample.lines, moves_of(sample)
    if random.random() < 0.5:
        for ending in sample.report.script.endings:
            word = ending.word
            lines = put(lines, word.line, word.column, word.text, word.text.upper())
        return [random.choice([str.upper, str.title])(lines[0]), *lines[1:]]
    if not all(re.fullmatch(r"[a-z]\d+", move.text) for move in moves):
        return None
    for word in (move.word for move in moves):
        lines = put(lines, word.line, word.column, word.text, word.text.upper())
    return lines


def one_mail(sample, random):
    body = [random.choice(wordings.BEFORE), "", *sample.lines, "", random.choice(wordings.AFTER)]
    return mailbox(sample.lines[0], [body])


def a_thread(sample, random):
    """Mails that hold the newest row, the last two, or all so far."""
    match = sample.report.transcript
    is_bare = len(match.diagrams) <= 1 and not match.notes and not match.sayings
    fits = has_plain_rows(sample) and is_bare and len(match.rows) > 3
    return thread(sample, random.choice([1, 2, 999])) if fits else None


HARMLESS = (
    *(prose_around, prose_around, the_result_again, wrapping, spacing, spacing, numbering),
    *(quoting, case, one_mail, a_thread),
)
