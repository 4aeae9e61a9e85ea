"""A verified match as a record."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import PurePath

from notation.errata import Erratum
from notation.privacy import without_addresses
from notation.record.origin import NO_RULES, STOPS_SHORT, is_worse, origin_of, turns_tag
from notation.record.prose import literally
from notation.record.values import UNPLAYED, Entry, Record, RecordedAction, Sideline
from replay.export.faults import acknowledged_faults, finding_comments
from replay.export.spelling import game_tags, result_tag, step_of
from replay.rules.values import LOST
from replay.verify.annotated import comments_by_turn, glyph_of
from replay.verify.decided import DECIDED
from replay.verify.evidence import grounds_of
from replay.verify.findings import ANNOTATION_RULES
from replay.verify.history import PlayedAction, PlayedTurn
from replay.verify.positions import replay_of
from replay.verify.report import Report
from replay.verify.run import Run
from replay.verify.script import Gap
from replay.verify.variations import Variation
from replay.verify.verdict import answer_to
from replay.verify.wording import without_rules

# What the replay settles. A source's other tags are kept as they are.
_SETTLED_TAGS = ("Game", "Rules", "First", "Second", "Options", "Setup", "Result", "Termination")
_BRACES = str.maketrans("{}", "()")
_BRACKETS = str.maketrans("()", "[]")


def record_of(report: Report) -> Record:
    """The match as far as it replays. Raises `InputError` if it has no replay."""
    run = replay_of(report)
    entries = tuple(_entry(run, played) for played in run.history)
    bare = Record(_tags(report, run), entries)
    faults = acknowledged_faults(report, run, bare)
    comments = dict(enumerate(_comments(report, run, faults)))
    start, *annotated = _annotated(0, entries, comments, faults, report.variations)
    return Record(bare.tags, tuple(annotated), start.comments, start.faults, start.variations)


def _annotated(
    after: int,
    entries: Sequence[Entry],
    comments: Mapping[int, Sequence[str]],
    faults: Sequence[Erratum],
    variations: Sequence[Variation],
) -> Iterator[Entry]:
    """An empty entry for what stands before the turns, and then each of them."""
    for turn, entry in enumerate([Entry(0, ()), *entries], after):
        yield replace(
            entry,
            comments=tuple(comments.get(turn, ())),
            faults=tuple(fault for fault in faults if (fault.turn or after) == turn),
            variations=tuple(_sideline(line) for line in variations if line.host == turn),
        )


def _sideline(variation: Variation) -> Sideline:
    run, after = variation.run, variation.first - 1
    entries = [_entry(run, played, in_variation=True) for played in run.history[after:]]
    faults = run.script.transcript.errata
    start, *annotated = _annotated(
        after, entries, run.script.comments, faults, variation.variations
    )
    return Sideline(after + 1, tuple(annotated), start.comments, start.faults, start.variations)


def _entry(run: Run, played: PlayedTurn, in_variation: bool = False) -> Entry:
    def step(play: PlayedAction, glyph: str) -> RecordedAction:
        if play.action != LOST:
            return step_of(run.game, play.action, play.effects)._replace(glyph=glyph)
        if in_variation and play.move and play.move.written:
            return RecordedAction(
                play.move.text, glyph=glyph
            )  # it reads back with the same finding
        printed = "".join(filter(str.isprintable, play.move.text if play.move else ""))
        word = (
            printed.replace(" ", "").translate(_BRACES).translate(_BRACKETS if in_variation else {})
        )
        return RecordedAction(UNPLAYED + word.removeprefix(UNPLAYED).removesuffix(glyph) + glyph)

    plays = played.plays
    return Entry(played.seat, tuple(step(p, glyph_of(run, plays, n)) for n, p in enumerate(plays)))


def _tags(report: Report, run: Run) -> dict[str, str]:
    transcript = report.transcript
    settled = {
        **game_tags(run.game),
        "First": report.players[0],
        "Second": report.players[1],
        "Result": result_tag(report.result.winner),
        # A win on the board cannot be claimed for a replay that stops before it.
        "Termination": "" if report.result.how == "win" and not run.finished else report.result.how,
        "Missing": ", ".join(map(_rows, _open_gaps(report))),
    }
    tags = {name: value for name, value in transcript.tags.items() if name not in _SETTLED_TAGS}
    if not transcript.standard:
        tags = {name: without_addresses(value) for name, value in tags.items()}
        settled["First"], settled["Second"] = map(without_addresses, report.players)
        settled["Id"] = report.id
        settled["Symbols"] = _symbols(report, run)
        name = without_addresses(PurePath(transcript.path).name)
        tags.setdefault("Source", f"{name}:{transcript.line}")
    if decided := [r.removeprefix(DECIDED) for r in report.remarks if r.startswith(DECIDED)]:
        tags["Decided"] = without_addresses("; ".join(decided))
    own = {name: value for name, value in settled.items() if value}
    return {**own, **tags, **_origin_tags(report, run)}


def _origin_tags(report: Report, run: Run) -> dict[str, str]:
    """A record that is converted again keeps its own, unless it has since got worse."""
    transcript, tags = report.transcript, {}
    if len(run.history) != len(report.script.turns):
        tags["Turns"] = turns_tag(len(run.history), report.turns + report.uncounted)
    if report.as_written:
        return tags
    if transcript.standard:
        origin = origin_of(transcript)
        own = (finding for finding in report.findings if finding.rule not in ANNOTATION_RULES)
        reads_back_so = all(answer_to(finding) in transcript.errata for finding in own)
        if reads_back_so or (origin and not is_worse(report.verdict, origin.verdict)):
            return tags
    grounds = without_addresses(grounds_of(report, run))
    return {**tags, "Verdict": report.verdict, "Grounds": grounds}


def _open_gaps(report: Report) -> list[Gap]:
    """Entries are numbered afresh, so without a tag a lost row would leave no trace."""
    rows_are_lost = any(
        finding.rule == "missing-row" and not (finding.erratum and finding.erratum.corrects)
        for finding in report.findings
    )
    return [gap for gap in report.script.gaps if gap.elided or rows_are_lost]


def _rows(gap: Gap) -> str:
    return f"row {gap.first}" if gap.first == gap.last else f"rows {gap.first} to {gap.last}"


def _symbols(report: Report, run: Run) -> str:
    """How the match's diagrams respell the scene's symbols, unless two would then look alike."""
    used = sorted({".", *run.game.scene(run.position).symbols().values()})
    printed = [report.spelling.get(symbol, symbol) for symbol in used]
    if len(set(printed)) < len(used) or any(len(symbol.strip()) != 1 for symbol in printed):
        return ""
    return " ".join(f"{own}={new}" for own, new in zip(used, printed, strict=True) if own != new)


def _comments(report: Report, run: Run, faults: Sequence[Erratum]) -> list[tuple[str, ...]]:
    """The players' comments and then ours, for the start and for each entry."""
    own = comments_by_turn(run)
    comments = [own.get(turn, []) for turn in range(len(run.history) + 1)]
    for entry, text in finding_comments(report, run, faults, comments):
        comments[entry].append(text)
    if report.as_written and not any(text.startswith(NO_RULES) for text in comments[0]):
        comments[0].append(without_rules(report))
    if len(run.branches) > 1:
        comments[0].append(f"{len(run.branches)} readings of the source fit; this is the first.")
    if not run.finished:
        comments[-1].append(_unplayed(run))
    if report.transcript.standard:
        return [tuple(texts) for texts in comments]
    return [tuple(literally(without_addresses(text)) for text in texts) for texts in comments]


def _unplayed(run: Run) -> str:
    """Keeps, as printed, the turns that stand after missing ones."""
    turns = [turn for turn in run.script.turns[len(run.history) :] if turn.moves]
    printed = "; ".join(" ".join(move.text for move in turn.moves) for turn in turns)
    listed = f" It prints: {printed.translate(_BRACES)}" if printed else ""
    return STOPS_SHORT + listed
