"""Changes that make a record false. Each gives the new lines, or None where it does not apply."""

import re

from benchmarks.soundness import wordings
from benchmarks.soundness.editing import has_plain_rows, moves_of, own_diagram, put, thread
from notation.people import read_headings

CELL = re.compile(r"[A-Za-z]\d+")


def a_move(sample, random):
    move = random.choice(moves_of(sample))
    if not (cells := list(CELL.finditer(move.word.text))):
        return None
    cell = random.choice(cells)
    other = random.choice([name for name in sample.report.run.game.board.names if name != cell[0]])
    return put(sample.lines, move.word.line, move.word.column + cell.start(), cell[0], other)


def a_move_garbled(sample, random):
    word = random.choice(moves_of(sample)).word
    at = random.randrange(len(word.text))
    garbled = word.text[:at] + random.choice("%$=~^") + word.text[at + 1 :]
    return put(sample.lines, word.line, word.column, word.text, garbled)


def a_move_lost(sample, random):
    word = random.choice(moves_of(sample)).word
    return put(sample.lines, word.line, word.column, word.text, " " * len(word.text))


def a_move_added(sample, random):
    cell = random.choice(sample.report.run.game.board.names)
    cell = cell if CELL.search(moves_of(sample)[0].text) else moves_of(sample)[0].text
    if cell == moves_of(sample)[-1].text:
        return None  # to say the last move again is no harm
    if random.random() < 0.5:
        label = (sample.report.transcript.rows[-1].label or 0) + 1
        return [*sample.lines, "", random.choice([f"{label}. {cell}", f"Then {cell}", cell])]
    word = random.choice(moves_of(sample)).word
    return put(sample.lines, word.line, word.column, word.text, f"{word.text} {cell}")


def a_cell(sample, random):
    if not (diagram := own_diagram(sample)):
        return None
    spots = [(r, x, sign) for r in diagram.rows for x, sign in enumerate(r.text) if sign.isalpha()]
    empty = [(r, x, ".") for r in diagram.rows for x, sign in enumerate(r.text) if sign == "."]
    row, x, sign = random.choice(random.choice([spots, spots, empty]) or spots)
    others = sorted(({other.lower() for _, _, other in spots} | {"."}) - {sign.lower()})
    return put(sample.lines, row.line, row.column + x, sign, random.choice(others))


def a_diagram_row(sample, random):
    if not (diagram := own_diagram(sample)):
        return None
    row = random.choice(diagram.rows)
    start = len(row.text) - len(row.text.lstrip())
    cells = row.text[start:]
    damaged = random.choice([" " * len(cells), cells[:-2] + "  ", f"{cells[:2]}. {cells[2:]}"])
    return put(sample.lines, row.line, row.column + start, cells, damaged)


def a_row(sample, random):
    line = random.choice(moves_of(sample)).word.line
    lines = sample.lines
    if all(move.word.line == line for move in moves_of(sample)):
        return None  # no match would be left
    return [*lines[: line - 1], *[lines[line - 1]] * random.choice([0, 0, 2]), *lines[line:]]


def the_names(sample, random):
    """The headings, or their symbols alone, over each other's columns."""
    labels = sample.report.transcript.labels
    headings = read_headings([label.text for label in labels])
    if len(labels) != 2 or not (headings[0].symbol and own_diagram(sample)):
        return None
    if any(played.position.swapped for played in sample.report.run.history):
        return None  # either order is true, of before the swap or of after it
    texts = [label.text for label in reversed(labels)]
    if random.random() < 0.5 and all(heading.name for heading in headings):
        texts = [f"{a.name}-{b.symbol}" for a, b in (headings, headings[::-1])]
    lines = sample.lines
    for label, text in zip(reversed(labels), reversed(texts), strict=True):
        lines = put(lines, label.line, label.column, label.text, text)
    return lines


def ways_to_name(sample, seat):
    report = sample.report
    names = [("The first player", "The second player")[seat]]
    if all(report.players) and report.players[0][0] != report.players[1][0]:
        name = report.players[seat]
        names += [name, name, name.upper(), name[0], name.replace("ã", "a")]
    headings = read_headings([label.text for label in report.transcript.labels])
    if headings and headings[0].symbol and all(report.players):
        names += [h.symbol.upper() for h in headings if h.name == report.players[seat]]
    return names


def statement(sample, winner, random):
    """Words that give the match to one seat."""
    is_plain = sample.report.script.turns[0].column == 0  # or else 1-0 may mean either player
    return random.choice(wordings.RESULTS + wordings.SCORES * is_plain).format(
        winner=random.choice(ways_to_name(sample, winner)),
        loser=random.choice(ways_to_name(sample, 1 - winner)),
        score=("1-0", "0-1")[winner],
    )


def a_result(sample, random):
    """Another result than the record's own, in the table, under it, or after everything."""
    report, lines = sample.report, sample.lines
    if report.result.winner not in ("first", "second"):
        return None
    false = statement(sample, int(report.result.winner == "first"), random)
    false = random.choice(wordings.DRAWS) if random.random() < 0.08 else false
    last = max(word.line for row in report.transcript.rows for word in row.words)
    places = [[*lines, "", false], [*lines, false], [*lines, "", "What a game.", "", false]]
    places.append([*lines[: last - 1], f"{lines[last - 1]}   {false}", *lines[last:]])
    if not any(lines[last : last + 1]):
        places.append([*lines[:last], false, *lines[last:]])
    if report.run.position.outcome and report.script.endings:  # the board alone contradicts it
        ending = report.script.endings[0]
        places.append(put(lines, ending.word.line, ending.word.column, ending.text, false))
    return random.choice(places)


def a_mail_lost(sample, random):
    """From a thread in which each mail holds only its own row."""
    rows = len(sample.report.script.turns) and sample.report.script.turns[-1].row
    return thread(sample, 1, random.randrange(rows)) if has_plain_rows(sample) and rows else None


HARMFUL = (
    *(a_move, a_move_garbled, a_move_lost, a_move_added, a_cell, a_cell, a_diagram_row, a_row),
    *(the_names, a_result, a_result, a_result, a_mail_lost),
)
