"""Ways to change a sample's text, and to send it as mail."""

from email.utils import formatdate

DAY = 86_400
MARCH_2011 = 1_298_973_600


def put(lines, line, column, old, new):
    """Columns stay in line where there are spaces to give or take."""
    text = lines[line - 1]
    rest = text[column - 1 + len(old) :]
    spare = len(rest) - len(rest.lstrip(" ")) - 1
    change = len(new) - len(old)
    rest = rest[min(change, max(spare, 0)) :] if change > 0 else " " * -change * (spare > 0) + rest
    return [*lines[: line - 1], text[: column - 1] + new + rest, *lines[line:]]


def moves_of(sample):
    return [move for turn in sample.report.script.turns for move in turn.moves]


def own_diagram(sample):
    """The last one that was compared with the replay, if it is drawn in text."""
    compared = sample.report.run.comparisons if sample.report.run else []
    return next((c.diagram for c in reversed(compared) if c.turns), None)


def row_text(row):
    return f"{row.label:>2}. {row.quoted.text}"


def has_plain_rows(sample):
    """Whether the table is numbered from its first row, without a break."""
    match = sample.report.transcript
    return not match.flowing and [row.label for row in match.rows] == [
        *range(1, len(match.rows) + 1)
    ]


def mailbox(subject, bodies, lost=None):
    mails = []
    for number, body in enumerate(bodies):
        sender = ("Bill Taylor <bill@example.org>", "Joao Neto <joao@example.org>")[number % 2]
        head = [
            "From someone@example.org Tue Mar  1 10:00:00 2011",
            f"From: {sender}",
            f"Subject: {'Re: ' * bool(number)}{subject}",
            f"Date: {formatdate(MARCH_2011 + number * DAY)}",
            f"Message-ID: <{number}@example.org>",
            *[f"In-Reply-To: <{number - 1}@example.org>"] * bool(number),
            "Content-Type: text/plain; charset=utf-8",
        ]
        mails += [] if number == lost else [*head, "", *body, ""]
    return mails


def thread(sample, window, lost=None):
    """A mail for each row, with the last `window` rows. The first has the title and the names."""
    match = sample.report.transcript
    rows = [row_text(row) for row in match.rows]
    names = "     " + "        ".join(label.text for label in match.labels)
    bodies = [rows[max(count - window, 0) : count] for count in range(1, len(rows) + 1)]
    bodies[0] = [sample.lines[0], "", names, *bodies[0]]
    if diagram := own_diagram(sample):
        width = max(len(row.text) for row in diagram.rows)
        bodies[-1] += ["", *[diagram.ruler] * bool(diagram.ruler)]
        for row in diagram.rows:
            bodies[-1] += [f"{row.text:{width}}  {'' if row.label is None else row.label}"]
            bodies[-1] += row.below
    return mailbox(sample.lines[0], bodies, lost)
