"""The one way in to the finder: from a document to the copies of matches that it holds."""

from collections.abc import Iterator
from dataclasses import replace
from heapq import merge

from notation.layout.banter import without_banter, without_secrets
from notation.layout.matches import find_matches
from notation.merging.copies import Copy, copy_of
from notation.provenance import Envelope, Pages
from notation.record.drafts import transcripts_of
from notation.record.text_reader import take_text_records
from notation.sources.document import Document
from notation.transcript import Title, Transcript


def copies_in_document(document: Document) -> Iterator[Copy]:
    """In the order printed. After the sound ones, it may raise `SourceError`."""
    drafts, rest = take_text_records(document)
    stored = transcripts_of(draft for draft in drafts if not draft.refusal)
    found = map(without_banter if document.mail else without_secrets, find_matches(rest))
    for transcript in merge(stored, found, key=lambda transcript: transcript.line):
        if transcript.rows or transcript.standard or transcript.sayings:
            yield copy_in(transcript, document.mail, document.pages)
    list(transcripts_of(draft for draft in drafts if draft.refusal))


def copy_in(transcript: Transcript, mail: Envelope | None = None, pages: Pages = ()) -> Copy:
    """A transcript as one copy of its match, found in that mail or on those pages."""
    if mail or pages:
        subject = (Title(mail.subject, mail.subject_line, "mention"),) if mail else ()
        transcript = replace(
            transcript,
            source=replace(transcript.source, mail=mail, pages=pages),
            titles=(*transcript.titles, *(title for title in subject if title.text)),
        )
    return copy_of(transcript)
