"""Account for the words of a file that are in no entry."""

from collections import Counter
from collections.abc import Sequence

from compendium.readers.generic.items import Findings
from compendium.records import LeftOut
from compendium.words import words


def left_out(text: str, found: Findings, headings: Sequence[str]) -> tuple[LeftOut, ...]:
    """`headings` were set aside on purpose. The rest is found by comparing file and entries."""
    kept = [found.introduction or "", *headings, *{item.section for item in found.items}]
    for item in found.items:
        kept += [item.number or item.title, item.question or "", item.text]
    rest = Counter(words(text)) - Counter(words("\n".join(kept)))
    parts = (
        ("headings with no text of their own", len(words(" ".join(headings))), headings),
        ("labels, numbering, markup and repeated headings", rest.total(), list(rest)),
    )
    return tuple(
        LeftOut.sampling(reason, count, ", ".join(samples))
        for reason, count, samples in parts
        if count
    )
