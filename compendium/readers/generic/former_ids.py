"""Keep the ids alive that a release gave when it cut the same file into other entries.

An id is made of the first words of a heading, a question or a card's name. So any line that
could have been taken for one leads to the entry that holds it now.
"""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Sequence

from compendium.files.rich_text.web_pages import without_html
from compendium.readers.generic.cards import card
from compendium.readers.generic.headings import tidy
from compendium.readers.generic.items import Item, stem_of
from compendium.readers.generic.questions import LABELLED

_ANCHOR = re.compile(r"<a (?:name|id)=[^>]{0,100}></a>")
_MAY_OPEN = re.compile(r"[\s■◀]*+(?:[#*]|[^a-z].{0,90}(?<![.,;!])$)")


def former_stems(text: str, plain: str, items: Sequence[Item]) -> dict[str, int]:
    """For each stem the place of its item. `plain` is the text without HTML, as it was read."""
    if not items:
        return {}
    ends = [item.lines[1] for item in items]
    holders: dict[str, set[int]] = defaultdict(set, introduction={0})
    for number, row in enumerate(plain.split("\n"), 1):
        for stem in _possible_stems(row):
            holders[stem].add(min(bisect_left(ends, number), len(items) - 1))
    stems = {}
    for stem, places in holders.items():
        # Of several, only the start of a section is sure. A guess could misplace a house rule.
        sure = {place for place in places if stem_of(items[place].section) == stem} or places
        if len(sure) == 1:
            stems[stem] = sure.pop()
    tagged = (row for row in text.split("\n") if row.startswith("#") and "<" in row)
    return stems | {
        _stem(_ANCHOR.sub("", row)): stems[stem]
        for row in tagged
        if (stem := _stem(without_html(row))) in stems
    }


def _possible_stems(row: str) -> set[str]:
    stems = {_stem(row), stem_of(row)} if LABELLED.match(row) or _MAY_OPEN.match(row) else set()
    return stems | {stem_of(named[0].title)} if (named := card(row.strip())) else stems


def _stem(row: str) -> str:
    labelled = LABELLED.match(row)
    return stem_of(labelled[1] if labelled else tidy(row.strip("# ")))
