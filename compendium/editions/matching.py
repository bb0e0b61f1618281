"""Give an edition's entries their published ids: by content, unless we know its numbers."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

import numpy as np
from msgspec.structs import replace

from compendium.editions.fingerprints import SKETCH_BYTES, Fingerprint, fingerprint, unpack
from compendium.records import Document, Reference, ReferenceList, Ruling

# The share of wording that a reworded entry must keep: more if it has changed section too.
_ALIKE, _ALIKE_ELSEWHERE = 0.3, 0.7
_NUMBER = re.compile(r"-[sqon]\d+(-.*)?$")


def place_of(printed_id: str) -> str:
    """Section and number. The letter is left out, since the number decides."""
    return re.sub(r"-[sqo](\d+)$", r"-\1", printed_id)


def with_published_ids(
    document: Document, known: Mapping[str, str], places: Mapping[str, str] | None = None
) -> Document:
    """`known` has the fingerprint of every id that was ever given out.

    `places` has the ids of an edition that we have read ourselves, whose numbers can be trusted.
    """
    prints = [fingerprint(ruling) for ruling in document.rulings]
    published = {id_: unpack(text) for id_, text in known.items()}
    ours = {ruling.id: unpack(text) for ruling, text in zip(document.rulings, prints, strict=True)}
    ids = {printed: id_ for printed in ours if (id_ := (places or {}).get(place_of(printed)))}
    ids = {printed: id_ for id_, printed in {v: k for k, v in reversed(ids.items())}.items()}
    placed = set(ids.values())
    matched = _matches(
        {printed: each for printed, each in ours.items() if printed not in ids},
        {id_: each for id_, each in published.items() if id_ not in placed},
    )
    ids |= matched
    reworded = {new for new, old in matched.items() if ours[new].digest != published[old].digest}
    given = {*known, *(places or {}).values()}
    taken = {*given, *ours}
    for printed in ours.keys() - ids.keys():
        year = (document.source.edition or "new")[:4]
        ids[printed] = _unused(f"{printed}-{year}", taken) if printed in given else printed

    def renamed(references: Sequence[Reference]) -> tuple[Reference, ...]:
        return tuple(replace(r, target=ids.get(r.target or "", r.target)) for r in references)

    def identified(ruling: Ruling, text: str) -> Ruling:
        assert ruling.original is not None
        links, changed = renamed(ruling.original.links), ruling.id in reworded
        original = replace(ruling.original, links=links, fingerprint=text, reworded=changed)
        return replace(ruling, id=ids[ruling.id], original=original)

    return replace(
        document,
        rulings=tuple(map(identified, document.rulings, prints)),
        lists=tuple(ReferenceList(each.under, renamed(each.items)) for each in document.lists),
    )


def _matches(
    ours: Mapping[str, Fingerprint], published: Mapping[str, Fingerprint]
) -> dict[str, str]:
    """Printed id to published id. The surest pairs are settled first, and each id is used once."""
    matched: dict[str, str] = {}
    for candidates in (_identical, _similar):
        used = set(matched.values())
        new = {id_: each for id_, each in ours.items() if id_ not in matched}
        old = {id_: each for id_, each in published.items() if id_ not in used}
        for _, printed, id_ in sorted(candidates(new, old), key=lambda pair: -pair[0]):
            if printed not in matched and id_ not in used:
                matched[printed] = id_
                used.add(id_)
    return matched


def _identical(
    new: Mapping[str, Fingerprint], old: Mapping[str, Fingerprint]
) -> Iterator[tuple[float, str, str]]:
    by_digest = defaultdict(list)
    for id_, each in old.items():
        by_digest[each.digest].append(id_)
    for printed, each in new.items():
        for id_ in by_digest[each.digest]:
            yield (_section(id_) == _section(printed)) + (id_ == printed), printed, id_


def _similar(
    new: Mapping[str, Fingerprint], old: Mapping[str, Fingerprint]
) -> Iterator[tuple[float, str, str]]:
    ids = list(old)
    sketches = np.array([each.sketch for each in old.values()]).reshape(-1, SKETCH_BYTES)
    sections = {_section(printed) for printed in new}
    for printed, each in new.items():
        likeness = (sketches == each.sketch).mean(axis=1)
        for place in np.flatnonzero(likeness >= _ALIKE):
            is_home = _section(ids[place]) == _section(printed)
            # Twin cards have entries that differ only in the name: a move needs more than likeness.
            may_have_moved = likeness[place] >= _ALIKE_ELSEWHERE and (
                _section(ids[place]) not in sections or likeness[place] > 0.9
            )
            if is_home or may_have_moved:
                yield float(likeness[place]) + is_home, printed, ids[place]


def _section(id_: str) -> str:
    return _NUMBER.sub("", id_)


def _unused(wanted: str, taken: set[str]) -> str:
    id_, copy = wanted, 1
    while id_ in taken:
        copy += 1
        id_ = f"{wanted}-{copy}"
    taken.add(id_)
    return id_
