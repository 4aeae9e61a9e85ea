"""Mails without a table that end a match or carry it on: `I resign`, or a bare move."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import replace

from notation.lexer import MOVE, SHORT, kind_of
from notation.merging.versions import LONGEST_SILENCE, MergedMatch, Postscript, Sighting
from notation.results import statements_in
from notation.set_aside import SetAside, set_aside
from notation.transcript import Leftover, Row, Transcript


def give_postscripts(matches: Sequence[MergedMatch], postscripts: Iterable[Postscript]) -> None:
    """Each goes to the match that it quotes or answers, or else to the last one of its thread."""
    linked: dict[tuple[str, int], dict[MergedMatch, None]] = {}
    threads: dict[int, list[tuple[Sighting, MergedMatch]]] = {}
    for match in matches:
        for sighting, _ in match.seen:
            linked.setdefault(("mail", sighting.piece), {})[match] = None
            linked.setdefault(("id", sighting.stamp.own_id), {})[match] = None
            threads.setdefault(sighting.stamp.thread, []).append((sighting, match))
    linked.pop(("id", 0), None)
    for thread in threads.values():
        thread.sort(key=lambda pair: pair[0])
    for postscript in sorted(postscripts, key=lambda postscript: postscript.sighting):
        sighting = postscript.sighting
        stamp = sighting.stamp
        found = linked.get(("mail", sighting.piece)) or linked.get(("id", stamp.parent_id))
        hosts = list(found or _latest(threads.get(stamp.thread, []), sighting))
        hosts = [match for match in hosts if match.lead_sent() < sighting]
        if len(hosts) > 1:
            hosts = [match for match in hosts if not match.lead.is_finished] or hosts
        if not hosts or not _says_something(postscript.load()):
            continue
        if len(hosts) == 1:
            hosts[0].postscripts.append(postscript._replace(is_linked=bool(found)))
            if stamp.own_id:
                linked["id", stamp.own_id] = {hosts[0]: None}
        else:
            path, line, _ = sighting.place
            reason = "a move or a result that may belong to any of several matches"
            set_aside(SetAside(path, line, line, reason, "item"))


def _says_something(mail: Transcript) -> bool:
    return bool(mail.rows) or any(statements_in(saying.text) for saying in mail.sayings)


def _latest(
    thread: Sequence[tuple[Sighting, MergedMatch]], sighting: Sighting
) -> dict[MergedMatch, None]:
    before = thread[: bisect_right(thread, sighting, key=lambda pair: pair[0])][-8:]
    if not before or sighting.time - before[-1][0].time > LONGEST_SILENCE:
        return {}
    return {match: None for earlier, match in before if earlier.piece == before[-1][0].piece}


def with_postscripts(transcript: Transcript, match: MergedMatch) -> Transcript:
    """A bare move is taken for the next turn, and the replay may find that it was only talk."""
    is_over = match.lead.is_finished
    plain = played = transcript
    for postscript in match.postscripts:
        mail = postscript.load()
        path = "" if mail.path == transcript.path else mail.path
        is_firm = postscript.is_linked or not is_over
        said = tuple(saying._replace(firm=is_firm, path=path) for saying in mail.sayings)
        if mail.rows and not is_over:
            played = _with_rows(played, mail)
            left = (Leftover("moves in a later mail", row.quoted) for row in mail.rows)
            plain = replace(plain, leftovers=(*plain.leftovers, *left))
        plain = replace(plain, sayings=(*plain.sayings, *said))
        statements = [s for saying in said for s in statements_in(saying.text) if s.plain]
        if not is_over and (statements or mail.rows) and (day := postscript.sighting.place.date):
            plain = replace(plain, tags={**plain.tags, "EndDate": day})
        is_over |= any(statement.kind == "resigns" for statement in statements)
    if played is transcript:
        return plain
    return replace(played, sayings=plain.sayings, tags=plain.tags, alternatives=(plain,))


def _with_rows(transcript: Transcript, mail: Transcript) -> Transcript:
    rows = list(transcript.rows)
    files = list(transcript.source.files or [(0, 0, transcript.path)])
    for row in mail.rows:
        if _moves(rows[-1]) < 2 * _moves(row) and not transcript.flowing and _is_half(rows):
            files.append((len(rows) - 1, len(rows[-1].words), mail.path))
            rows[-1] = rows[-1].followed_by(row.words, row.shown, gap=5)
        else:
            files.append((len(rows), 0, mail.path))
            rows.append(row._replace(label=rows[-1].label and rows[-1].label + 1))
    path = "" if mail.path == transcript.path else mail.path
    boards = (
        replace(diagram, after_rows=len(rows), after_words=len(rows[-1].words), path=path)
        for diagram in mail.diagrams
    )
    # An earlier diagram stays at its own turn, though its row has grown.
    end = len(transcript.rows), len(transcript.rows[-1].words)
    earlier = (
        replace(diagram, after_words=diagram.after_words or end[1])
        if diagram.after_rows == end[0]
        else diagram
        for diagram in transcript.diagrams
    )
    line = mail.rows[0].words[0].line
    remark = f"the moves at line {line} have no number, and are read as the next turn"
    return replace(
        transcript,
        source=replace(transcript.source, files=tuple(files)),
        rows=tuple(rows),
        diagrams=(*earlier, *boards),
        remarks=(*transcript.remarks, remark),
    )


def _moves(row: Row) -> int:
    return sum(bool(kind_of(word.text) & (MOVE | SHORT)) for word in row.words)


def _is_half(rows: Sequence[Row]) -> bool:
    """Whether the last row lacks its second turn."""
    return len(rows) == 1 or len(rows[-1].words) < 0.7 * len(rows[-2].words)
