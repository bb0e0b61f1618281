"""Join rows into paragraphs, and words that were split at the end of a row."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from compendium.files.paragraphs import Line, ends_a_sentence
from compendium.readers.qa import shapes
from compendium.readers.qa.layout import Layout
from compendium.readers.qa.typeset.furniture import rows_of, without_endnote_numbers

_SECTION_MARK = "# "
_SIGNS = re.compile(r"^\*?# \*?(?:[SQO]\d{1,3}[a-z]?:|Cross References:)|^End Matter$", re.M)
_LABEL = re.compile(r"(?P<label>\*?[SQO](?P<number>\d{1,3}))(?P<part>[a-z])?(?P<colon>:?) ?—")
_OPENER = re.compile(
    r"\*?A\d{0,3}[a-z]?: |Q: |[•o] (?=\S)|—[A-Z]|(?:[a-z]|\d|[IV]{1,3})\. [A-Z]|[†‡§]"
)
_WORD = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)*")
_FULL = 0.8


def is_typeset(text: str) -> bool:
    return bool(_SIGNS.search(text))


def typeset_paragraphs(text: str, layout: Layout) -> list[Line]:
    """Paragraphs in the shapes that the line rules know from the first edition."""
    marked = list(without_endnote_numbers(rows_of(text, layout.books, layout.back_matter)))
    rows = [row for row, _ in marked]
    lengths = sorted(len(row.text) for row in rows)
    width = lengths[len(lengths) * 3 // 4] if rows else 0
    spellings = Counter(word.lower() for row in rows for word in _WORD.findall(row.text))
    paragraphs: list[Line] = []
    before, was_broken, was_heading = "", False, True
    for (row, is_broken), (shaped, opens, is_heading) in zip(
        marked, _shaped(rows, layout), strict=True
    ):
        # What follows an endnote number may be the rest of the same printed row.
        is_same_row = was_broken and len(before) + len(row.text) < width / _FULL
        is_finished = ends_a_sentence(before) and len(before) < width * _FULL and not is_same_row
        if opens or was_heading or is_finished:
            paragraphs.append(row._replace(text=shaped))
        else:
            joined = _joined(paragraphs[-1].text, shaped, spellings)
            paragraphs[-1] = paragraphs[-1]._replace(text=joined, last=row.last)
        before, was_broken, was_heading = row.text, is_broken, is_heading
    return paragraphs


def _shaped(rows: Sequence[Line], layout: Layout) -> Iterator[tuple[str, bool, bool]]:
    """Each row's text, whether it opens a paragraph, and whether it is a heading."""
    texts = [row.text.removeprefix(_SECTION_MARK) for row in rows]
    number, shape, is_in_a_list = 0, "front", False
    for text, following in zip(texts, [*texts[1:], ""], strict=False):
        label, next_label = _LABEL.match(text), _LABEL.match(following)
        starts_a_section = shapes.LIST.match(following) or (next_label and next_label["colon"])
        is_title = shapes.is_title(text) and not re.search(r"[.:;,]\W?$|\d", text)
        if text in layout.parts or text in layout.renamed or (is_title and starts_a_section):
            number, is_in_a_list = 0, False
            shape = layout.parts[text].shape if text in layout.parts else shape
            yield layout.renamed.get(text, text), True, True
        elif label and label["part"] and int(label["number"]) == number:
            yield f"({label['part']}) {text[label.end() :]}", True, False
        elif label and (label["colon"] or int(label["number"]) == number + 1):
            number, is_in_a_list = int(label["number"]), False
            yield f"{label['label']}:—{text[label.end() :]}", True, False
        elif text.startswith("• "):
            is_in_a_list, is_a_title = True, shape == "overview"
            yield f"• **{text[2:]}**" if is_a_title else text, True, is_a_title
        else:
            opens = bool(_OPENER.match(text) or shapes.LIST.match(text))
            yield re.sub("^o ", " - " if is_in_a_list else "- ", text), opens, False


def _joined(head: str, row: str, spellings: Counter[str]) -> str:
    split, rest = re.search(r"([^\W\d_][\w-]{0,40})-$", head[-50:]), _WORD.match(row)
    if not (split and rest):
        is_tight = head.endswith(("—", "/", "-")) or row.startswith(("—", ")", ",", "."))
        return head + row if is_tight else f"{head} {row}"
    left, right = split[1], rest[0]
    whole, hyphenated = spellings[(left + right).lower()], spellings[f"{left}-{right}".lower()]
    # The document's own spelling decides. Without one, a change of case marks a real hyphen.
    is_one_word = (
        whole > hyphenated if whole or hyphenated else right[0].islower() or left.isupper()
    )
    return head[:-1] + row if is_one_word else head + row
