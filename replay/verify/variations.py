"""Replays variations: turns that were not played, from a position that was reached."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from notation.provenance import Provenance
from notation.transcript import Row, Transcript, Word
from notation.turns import Turn
from notation.variations import Annotations, WrittenVariation
from replay.verify.figures import figure_findings
from replay.verify.findings import VARIATION, Finding
from replay.verify.history import Trail
from replay.verify.moves import Branch
from replay.verify.run import Run, replay_script
from replay.verify.script import Script, read_script
from replay.verify.state import Checkpoint


@dataclass(frozen=True, slots=True)
class Variation:
    """It is listed after turn `host` of the line that holds it, and its own turns start at `first`.

    `run` is the whole line from the start of the match, so its turns and comments are numbered as
    a match's are. Its findings are those of the variation's own turns.
    """

    host: int
    first: int
    run: Run
    variations: tuple["Variation", ...] = ()
    is_printed: bool = False  # whether it is the source's own analysis, and no annotator's

    @property
    def turns(self) -> range:
        return range(self.first, len(self.run.history) + 1)

    @property
    def is_legal(self) -> bool:
        return not self.run.findings


def branch_off(parent: Run, after: int, script: Script) -> Run:
    """The parent's first turns, and then the script's."""
    kept = parent.history[:after]
    position = kept[-1].position if kept else parent.checkpoints[0].branches[0].position
    start = Checkpoint([Branch(position, Trail(list(kept), after))], 0, 0, 0)
    own = [Turn(t.moves, t.row, None, (), n) for n, t in enumerate(script.turns, after + 1)]
    whole = replace(
        script,
        turns=(*(played.turn for played in kept), *own),
        comments={after + turn: texts for turn, texts in script.comments.items()},
        gaps=(),
    )
    stem = Run(parent.game, whole, parent.players, start.branches)
    stem.checkpoints = [*parent.checkpoints[:after], start]
    return replay_script(parent.game, whole, parent.players, resume=(stem, after))


def standard_line(
    parent: Run, after: int, turns: Iterable[Sequence[str]], comment: str = ""
) -> Run:
    """Replays turns that are given as actions in the standard notation."""
    texts = [[f"{{{comment}}}"], *turns] if comment else turns
    rows = tuple(
        Row(None, tuple(Word(text, line, x + 1, x) for x, text in enumerate(words)), "")
        for line, words in enumerate(texts, 1)
        if words
    )
    transcript = Transcript(Provenance("", 1, 1), rows, standard=True, bare_cells=True)
    return branch_off(parent, after, read_script(parent.game, transcript))


def written_variations(run: Run) -> tuple[tuple[Variation, ...], list[Finding]]:
    """A stored record's variations, and all that is wrong with its annotations."""
    annotations = run.script.transcript.annotations
    findings = [_finding(word, None, "this ) closes no variation") for word in annotations.strays]
    findings += figure_findings(run)
    variations = []
    for written in annotations.variations:
        variation, wrong = _replayed(run, _in_corrected_turns(run, written))
        variations.append(variation)
        findings += (replace(finding, turn=written.host) for finding in wrong)
    return tuple(variations), sorted(findings, key=lambda found: (found.line, found.column))


def _in_corrected_turns(run: Run, written: WrittenVariation) -> WrittenVariation:
    """An erratum may have added or removed a turn before it."""
    numbers = [played.number for played in run.history]
    if numbers[written.host - 1 : written.host] == [written.host]:
        return written
    return _shifted(written, sum(number <= written.host for number in numbers) - written.host)


def _shifted(written: WrittenVariation, turns: int) -> WrittenVariation:
    inner = tuple(_shifted(other, turns) for other in written.variations)
    return written._replace(
        host=written.host + turns, first=written.first + turns, variations=inner
    )


def _replayed(parent: Run, written: WrittenVariation) -> tuple[Variation, list[Finding]]:
    host, first, findings = min(written.host, len(parent.history)), written.first, []
    if not 1 <= first <= host + 1:
        first = max(host, 1)
        message = (
            f"a variation after turn {host} cannot start with turn {written.first}; "
            f"number it {first} to replace that turn, or {host + 1} to go on from it"
        )
        findings.append(_finding(written.opening, host, message))
        written = _shifted(written, first - written.first)
    outer = parent.script.transcript
    transcript = Transcript(
        Provenance("", written.opening.line, written.opening.line),
        written.rows,
        standard=True,
        bare_cells=outer.bare_cells,
        errata=written.faults,
        annotations=Annotations(outer.annotations.glyphs),
    )
    run = branch_off(parent, first - 1, read_script(parent.game, transcript))
    findings += [*_unacknowledged(run, first), *figure_findings(run)]
    inner = []
    for other in written.variations:
        variation, wrong = _replayed(run, other)
        inner.append(variation)
        findings += wrong
    return Variation(host, first, run, tuple(inner)), findings


def _unacknowledged(run: Run, first: int) -> Iterator[Finding]:
    """After a move that could not be carried out, the rest is about a position that nobody had."""
    own = {(fault.turn, fault.token) for fault in run.script.transcript.errata}
    for finding in run.findings:
        if (finding.turn, finding.token) not in own:
            message = f"in a variation from turn {first}, at turn {finding.turn}: {finding.message}"
            yield replace(finding, message=message, rule=VARIATION, move=None, lost=False)
        if finding.lost:
            return


def _finding(word: Word, turn: int | None, message: str) -> Finding:
    return Finding("syntax", turn, word.text, message, word.line, word.column, rule=VARIATION)


def with_comments(
    variations: Iterable[Variation], edit: Callable[[Sequence[str]], Iterable[str]]
) -> tuple[Variation, ...]:
    """With each turn's comments edited, and no other copy of them or of the source's lines."""

    def edited(variation: Variation) -> Variation:
        run, script = variation.run, variation.run.script
        comments: Mapping[int, tuple[str, ...]] = {
            turn: tuple(edit(texts)) for turn, texts in script.comments.items()
        }
        faults = tuple(
            replace(fault, reason=" ".join(edit([fault.reason])))
            for fault in script.transcript.errata
        )
        transcript = replace(script.transcript, rows=(), errata=faults)
        script = replace(script, transcript=transcript, remarks=(), comments=comments)
        findings = [replace(finding, excerpt="") for finding in run.findings]
        return replace(
            variation,
            run=replace(run, script=script, findings=findings),
            variations=with_comments(variation.variations, edit),
        )

    return tuple(map(edited, variations))
