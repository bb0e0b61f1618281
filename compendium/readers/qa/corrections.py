"""Mend a document's known misprints, and tell the reader. The imported file is never edited."""

import re

from msgspec.structs import replace

from compendium.records import Document, Original, Record, Reference, ReferenceList, Ruling


class WrongReference(Record, frozen=True):
    place: str
    """The id of the ruling that holds it, or the slug of the subject whose list does."""
    printed: str
    means: str
    reason: str


class WrongWord(Record, frozen=True):
    printed: str
    means: str
    reason: str
    place: str | None = None
    """A ruling's id, or none for a misspelling that is mended wherever it stands."""


class WrongSection(Record, frozen=True):
    place: str
    means: str
    reason: str


class Corrections(Record, frozen=True):
    references: tuple[WrongReference, ...] = ()
    words: tuple[WrongWord, ...] = ()
    sections: tuple[WrongSection, ...] = ()


class _Mender:
    """Applies the corrections that fit, and keeps a notice of each by its place."""

    def __init__(self, corrections: Corrections, document: Document) -> None:
        self._corrections = corrections
        self._labels = {ruling.id: ruling.label for ruling in document.rulings}
        self._names = {subject.slug: subject.name for subject in document.subjects}
        self.notices: dict[str, list[str]] = {}

    def reference(self, reference: Reference, place: str) -> Reference:
        for fix in self._corrections.references:
            if (fix.place, fix.printed.lower()) != (place, reference.printed.lower()):
                continue
            if label := self._labels.get(fix.means):
                self._tell(place, f"The source cites {fix.printed} for {label}. {fix.reason}")
                return replace(reference, target=fix.means, resolution="corrected")
        return reference

    def ruling(self, ruling: Ruling) -> Ruling:
        if ruling.original is None:
            return ruling
        links = tuple(self.reference(link, ruling.id) for link in ruling.original.links)
        original = replace(ruling.original, links=links)
        for word in self._corrections.words:
            if word.place in (None, ruling.id) and word.printed in original.text:
                original = _reworded(original, word)
                notice = f"The source prints “{word.printed}” for “{word.means}”. {word.reason}"
                self._tell(ruling.id, notice)
        for fix in self._corrections.sections:
            if fix.place == ruling.id and (name := self._names.get(fix.means)):
                ruling = replace(ruling, filed_under=(fix.means,), subjects=(fix.means,))
                self._tell(ruling.id, f"This entry is about {name}. {fix.reason}")
        return replace(ruling, original=original, corrections=self.notices_at(ruling.id))

    def notices_at(self, place: str) -> tuple[str, ...]:
        return tuple(self.notices.get(place, ()))

    def _tell(self, place: str, notice: str) -> None:
        self.notices.setdefault(place, []).append(notice)


def correct(document: Document, corrections: Corrections) -> Document:
    mender = _Mender(corrections, document)
    rulings = tuple(map(mender.ruling, document.rulings))
    lists = tuple(
        ReferenceList(under, tuple(mender.reference(item, "".join(under[:1])) for item in items))
        for under, items in ((each.under, each.items) for each in document.lists)
    )
    subjects = tuple(replace(s, corrections=mender.notices_at(s.slug)) for s in document.subjects)
    return replace(document, rulings=rulings, lists=lists, subjects=subjects)


def _reworded(original: Original, fix: WrongWord) -> Original:
    starts = [match.start() for match in re.finditer(re.escape(fix.printed), original.text)]
    growth = len(fix.means) - len(fix.printed)

    def moved(link: Reference) -> Reference:
        shift = growth * sum(start < link.span[0] for start in starts)
        return replace(link, span=(link.span[0] + shift, link.span[1] + shift))

    return replace(
        original,
        text=original.text.replace(fix.printed, fix.means),
        question=original.question and original.question.replace(fix.printed, fix.means),
        answer=original.answer and original.answer.replace(fix.printed, fix.means),
        links=tuple(map(moved, original.links)),
    )
