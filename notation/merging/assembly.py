"""The one transcript of a merged match: its longest copy, with what the others add."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby, pairwise

from notation.limits import MAX_COPIES, report_skipped
from notation.merging.copies import (
    END,
    CopiedMove,
    Shape,
    copy_of,
    drawing_of,
    heading_of,
    moves_of,
)
from notation.merging.evidence import attested_readings
from notation.merging.postscripts import with_postscripts
from notation.merging.rivals import Difference, differences
from notation.merging.versions import MergedMatch, Rival, Sighting, Version
from notation.people import read_headings
from notation.provenance import MAIL_SOURCE, CopyPlace
from notation.talk import ending_length, joined
from notation.transcript import Diagram, Label, Leftover, RivalCopy, Saying, Title, Transcript

_MOST_NEAR_DIAGRAMS = 8
_MOST_LINES_LISTED = 8


def assemble(match: MergedMatch) -> Transcript:
    lead = match.lead.load()
    places = tuple(sighting.place for sighting, _ in match.sent())
    if match.lead.mailed:
        lead = replace(lead, tags={**_mail_tags(lead, places), **lead.tags})
    readings = [
        lead,
        *(
            replace(other, tags=lead.tags, titles=lead.titles, source=lead.source)
            for other in lead.alternatives
        ),
    ]
    if len(match.seen) > 1 or match.rivals:
        copies = {v: lead if v is match.lead else v.load() for v in _worth_loading(match, lead)}
        readings[:1] = attested_readings(match, lead)
        readings = [_merged(match, reading, copies, places) for reading in readings]
    if match.strays:
        rows = (version.load().rows[0] for version in match.strays)
        strays = tuple(Leftover("later rows that do not fit on", row.quoted) for row in rows)
        readings = [replace(r, leftovers=(*r.leftovers, *strays)) for r in readings]
    if match.postscripts:
        readings = [with_postscripts(replace(r, alternatives=()), match) for r in readings]
        readings += readings[0].alternatives
    first, *others = readings
    if not others:
        return first
    return replace(first, alternatives=tuple(replace(other, alternatives=()) for other in others))


def _merged(
    match: MergedMatch,
    lead: Transcript,
    copies: dict[Version, Transcript],
    places: tuple[CopyPlace, ...],
) -> Transcript:
    """One reading of the longest copy, with the names, diagrams and words of the others."""
    shape = copy_of(lead).shape or match.lead.shape
    first = next(iter(copies.values()))
    # An earlier copy's notes speak of an earlier position, so only those above it are kept.
    said = {note.text for note in lead.notes}
    above = [
        note._replace(line=min(note.line, lead.line - 1))
        for note in first.notes
        if note.line < first.line and note.text not in said
    ]
    rivals = [_rival_copy(rival, shape, match, lead) for rival in match.rivals]
    remarks = [
        *_merge_remarks(match, lead, places),
        *(rival.remark for rival in rivals),
        *_swap_remarks(match, lead, copies),
    ]
    quotations = tuple(seen.place for seen, version in match.seen if version.shape.quoted)
    paged = lead.source.with_pages(copy.source for copy in copies.values())
    labels = [copy.labels for copy in (lead, *copies.values()) if copy.labels]
    return replace(
        lead,
        source=replace(paged, copies=places, quotations=quotations),
        labels=max(labels, key=_fullness, default=()),
        titles=_titles(match, lead, copies),
        diagrams=_diagrams(match, lead, shape, copies),
        series=next((c.series for c in copies.values() if any(c.series)), lead.series),
        notes=(*above, *lead.notes),
        sayings=(*lead.sayings, *_said_elsewhere(match, lead, copies)),
        remarks=(*lead.remarks, *dict.fromkeys(filter(None, remarks))),
        rivals=tuple({rival.remark: rival for rival in rivals if rival.remark}.values()),
    )


def _fullness(labels: Sequence[Label]) -> tuple[bool, bool]:
    """Whether both columns are named, and by more than initials."""
    names = [heading.name for heading in read_headings([label.text for label in labels]) or ()]
    return all(names), not any(name.isupper() for name in names)


def _said_elsewhere(
    match: MergedMatch, lead: Transcript, copies: dict[Version, Transcript]
) -> Iterator[Saying]:
    """The endings and last words of the other copies that reach the end of the moves."""
    moves = match.lead.length - match.lead.is_finished
    for version, copy in copies.items():
        is_short = version.length - version.is_finished < moves
        if version is match.lead or version.shape.quoted or is_short:
            continue
        path = "" if copy.path == lead.path else copy.path
        words = copy.rows[-1].words
        ending = next((words[n:] for n in range(len(words)) if ending_length(words[n:])), ())
        if ending and version.is_finished:
            speaker = copy.source.mail.sender if copy.source.mail else ()
            yield Saying((ending[0]._replace(text=joined(ending)),), True, speaker, path)
        yield from (saying._replace(path=path) for saying in copy.sayings)


def _mail_tags(lead: Transcript, places: Sequence[CopyPlace]) -> dict[str, str]:
    """A file that holds one mail is often named after its subject or its host, so none is named."""
    dates = sorted(place.date for place in places if place.date)
    return {"Source": MAIL_SOURCE, **({"Date": dates[0], "EndDate": dates[-1]} if dates else {})}


def _worth_loading(match: MergedMatch, lead: Transcript) -> list[Version]:
    """Oldest first. A quotation adds nothing where the copy that it quotes is at hand."""
    versions = list(dict.fromkeys(v for _, v in sorted(match.seen, key=lambda pair: pair[0])))
    sent = {version.length for version in versions if not version.shape.quoted}
    useful = [v for v in versions if not (v.shape.quoted and v.length in sent) or v is match.lead]
    if len(useful) > MAX_COPIES:
        report_skipped(lead.path, lead.line, f"the diagrams of all but {MAX_COPIES:,} copies")
        return list(dict.fromkeys([*useful[-MAX_COPIES:], match.lead]))
    return useful


def _titles(
    match: MergedMatch, lead: Transcript, copies: dict[Version, Transcript]
) -> tuple[Title, ...]:
    """The heading that most mails give. Any other was small talk, and is only a mention."""
    sent = [version for _, version in match.sent() if version in copies]
    counts = Counter(version.shape.heading for version in sent if version.shape.heading)
    heading, count = counts.most_common(1)[0] if counts else (heading_of(lead), 2)
    if count == 1 and len(sent) > 2 and (len(counts) > 1 or sent[0].shape.heading != heading):
        heading = ""
    titled = next((c for c in (lead, *copies.values()) if heading_of(c) == heading), None)
    others = (title._replace(kind="mention") for title in lead.titles)
    titles: dict[str, Title] = {}
    for title in (*(titled.titles if titled else ()), *others):
        titles.setdefault(title.text, title)
    return tuple(titles.values())


def _diagrams(
    match: MergedMatch, lead: Transcript, shape: Shape, copies: dict[Version, Transcript]
) -> tuple[Diagram, ...]:
    """Every distinct diagram, each at the move after which it was printed."""
    moves = list(moves_of(lead))
    lengths: dict[str, set[int]] = {}
    for version, copy in copies.items():
        for diagram in copy.diagrams:
            lengths.setdefault(drawing_of(diagram), set()).add(version.length)
    placed = {
        (d.after_rows, d.after_words, drawing_of(d)): d for d in lead.diagrams if d.after_rows
    }
    near = {drawing_of(d): d for d in lead.diagrams if not d.after_rows}
    most_near = len(near) + _MOST_NEAR_DIAGRAMS
    sent = "\n".join(
        drawing_of(d) for v, copy in copies.items() if not v.shape.quoted for d in copy.diagrams
    )
    for version, copy in copies.items():
        is_excerpt = version.shape.numbers != shape.numbers[: len(version.shape.numbers)]
        if version is match.lead or is_excerpt or differences(version.shape, shape):
            continue
        own = list(moves_of(copy))
        for diagram in copy.diagrams:
            drawing, rows = drawing_of(diagram), diagram.after_rows
            if version.shape.quoted and drawing in sent:
                continue  # re-wrapping may have cut the quotation's board and its moves short
            if rows is None and len(lengths[drawing]) == 1 and _is_board_first(copy, diagram):
                rows = len(copy.rows)
            if rows:
                end = _position(lead, moves, sum(move.row < rows for move in own))
                moved = replace(diagram, after_rows=end[0], after_words=end[1])
                placed.setdefault((*end, drawing), _from_file(moved, copy, lead))
            elif len(near) < most_near:
                near.setdefault(drawing, _from_file(replace(diagram, stands="far"), copy, lead))
    shown = {drawing for _, _, drawing in placed}
    kept = (d for drawing, d in near.items() if drawing not in shown or d in lead.diagrams)
    order = sorted(placed, key=lambda key: (key[0], key[1] is None, key[1]))
    return (*kept, *(placed[key] for key in order))


def _from_file(diagram: Diagram, copy: Transcript, lead: Transcript) -> Diagram:
    return diagram if copy.path == lead.path else replace(diagram, path=copy.path)


def _is_board_first(copy: Transcript, diagram: Diagram) -> bool:
    """Whether this is the copy's only board, and stands right above its table."""
    is_alone = not any(other.after_rows for other in copy.diagrams)
    return is_alone and not diagram.script and diagram.line >= copy.line


def _position(lead: Transcript, moves: Sequence[CopiedMove], count: int) -> tuple[int, int | None]:
    """The rows, and the words of the last of them, that hold the first `count` moves."""
    if not count:
        return 0, None
    if count >= len(moves):
        return len(lead.rows), None
    move = moves[count - 1]
    return move.row + 1, move.words if moves[count].row == move.row else None


def _merge_remarks(
    match: MergedMatch, lead: Transcript, places: Sequence[CopyPlace]
) -> Iterator[str]:
    if match.lead.mailed:
        mails = len({sighting.piece for sighting, _ in match.sent()})
        dates = sorted({place.date for place in places if place.date})
        span = f", {dates[0]} to {dates[-1]}" if len(dates) > 1 else ""
        if mails > 1:
            yield f"merged from {mails} mails{span}"
        return
    others = [sighting.place for sighting, version in match.seen if version is not match.lead]
    lines = sorted(place.line for place in others if place.path == lead.path)
    if len(lines) == len(others) <= _MOST_LINES_LISTED:
        yield f"shorter copies of this match were merged (line {', '.join(map(str, lines))})"
    else:
        yield f"merged from {len(others) + 1} copies"


def _where(sighting: Sighting, lead: Transcript) -> str:
    """Remarks are published, and a file's name may be private."""
    path, line, date = sighting.place
    at = f"line {line}" if path == lead.path else f"line {line} of another file"
    return f"of {date} ({at})" if date else f"at {at}"


def _rival_copy(rival: Rival, own: Shape, match: MergedMatch, lead: Transcript) -> RivalCopy:
    if rival.kind != "shorter" and not differences(rival.version.shape, own):
        rival = Rival("conflict", match.lead, match.ended)  # it is this one that was overruled
    copy = rival.version.load()
    if rival.version.mailed:
        copy = replace(copy, tags={**_mail_tags(copy, [rival.sighting.place]), **copy.tags})
    return RivalCopy(rival.kind, _rival_remark(rival, own, lead), copy)


def _rival_remark(rival: Rival, own: Shape, lead: Transcript) -> str:
    where, shape = _where(rival.sighting, lead), rival.version.shape
    unit = "move" if lead.flowing else "row"
    if rival.kind == "shorter":
        return f"possible take-back: the later copy {where} stops at {unit} {shape.numbers[-1]}"
    differing = differences(shape, own)
    if not differing:
        return ""
    if rival.kind == "opening":
        fork = differing[0].number
        return f"the match {where} is the same up to {unit} {fork}; it is listed apart"
    told = "; ".join(_told(difference, unit) for difference in differing)
    name = "take-back" if rival.kind == "take-back" else "conflicting copy"
    return f"{name}: the copy {where} has {told}"


def _told(difference: Difference, unit: str) -> str:
    own, other = (text.replace(END, "an ending") for text in difference[1:])
    return f"{own} in {unit} {difference.number}, where this one has {other or 'nothing'}"


def _swap_remarks(
    match: MergedMatch, lead: Transcript, copies: dict[Version, Transcript]
) -> Iterator[str]:
    """Reordering within a turn means nothing, but a stone that changes player does."""
    steps = dict(zip(match.lead.shape.numbers, match.lead.shape.steps, strict=True))
    left_turns = _left_turns(lead)
    told: set[Difference] = set()
    for version in copies:
        for number, step in zip(version.shape.numbers, version.shape.steps, strict=True):
            own, other, size = step.split(), steps.get(number, "").split(), left_turns.get(number)
            if own == other or not size or sorted(own) != sorted(other) or len(own) <= 2:
                continue
            difference = Difference(number, step, steps[number])
            if sorted(own[:size]) != sorted(other[:size]) and difference not in told:
                told.add(difference)
                where = _where(version.sightings[0], lead)
                yield f"conflicting copy: the copy {where} has {_told(difference, 'row')}"


def _left_turns(lead: Transcript) -> dict[int, int]:
    """For each row with one gap wider than the rest, how many moves stand before that."""
    sizes = {}
    for index, group in groupby(moves_of(lead), key=lambda move: move.row):
        words, moves = lead.rows[index].words, list(group)
        gaps = [b.x - a.x - len(a.text) for a, b in pairwise(words)]
        if gaps and gaps.count(widest := max(gaps)) == 1 and widest > 2:
            sizes[moves[0].number] = sum(move.words <= gaps.index(widest) + 1 for move in moves)
    return sizes
