"""Read a rulebook or an FAQ, in plain text or Markdown: sections, cards and questions."""

import re
from collections.abc import Iterator
from dataclasses import replace

from compendium.files.paragraphs import Line
from compendium.files.rich_text.web_pages import without_html
from compendium.readers.generic import questions
from compendium.readers.generic.carving import Draft, drafts_of
from compendium.readers.generic.former_ids import former_stems
from compendium.readers.generic.items import Findings, Item
from compendium.readers.generic.lines import evened, lines_in
from compendium.readers.generic.markup import to_markdown

_LONGEST_TEXT = 6000
_LETTERED = re.compile(r"[- ]*a[.)] .*\n[- ]*b[.)] ", re.I)
_POINTER = re.compile(r"\s*(?:[-*•>→]|->) +")


def read_prose(text: str) -> Findings:
    """Nothing is found in a text that has no headings and no questions."""
    plain = without_html(text)
    drafts = _with_answers(drafts_of(*lines_in(evened(plain))))
    items, headings = _items(drafts)
    found = _findings(items, len(drafts))
    found.set_aside = {"headings with no text of their own": headings}
    found.items = [part for item in found.items for part in _in_parts(item)]
    found.former_stems = former_stems(text, plain, found.items)
    return found


def _with_answers(drafts: list[Draft]) -> list[Draft]:
    """What seems to have no answer may hold it, or be a line of the contents."""
    kept, answered = list[Draft](), {draft.item.question for draft in drafts if draft.lines}
    for draft in drafts:
        question, mark, answer = (draft.item.question or "").rpartition("? ")
        if draft.awaits_answer and mark and not questions.asks(draft.item.question or ""):
            draft.item.question, draft.lines = f"{question}?", [draft.start._replace(text=answer)]
        if draft.awaits_answer and draft.item.question in answered:
            kept[-1].lines.append(draft.start)
        else:
            kept.append(draft)
    return kept


def _findings(items: list[Item], starts: int) -> Findings:
    asked = sum(bool(item.question) for item in items)
    if starts < 3 and not asked:
        return Findings()
    if asked == len(items) - 1 > 0 and not items[0].question:
        first, *rest = items
        is_placed = first.section in ("", first.title, *(item.section for item in rest))
        title = first.title if is_placed else f"{first.section}: {first.title}"
        return Findings(rest, introduction=f"**{title}**\n\n{first.text}")
    return Findings(items)


def _items(drafts: list[Draft]) -> tuple[list[Item], list[str]]:
    """The items, and the headings that are set aside.

    A heading with no text lives on as the next item's section. If it heads more than that or
    the whole file, or would end an answer or a rule, it is set aside. Any other is a line of text.
    """
    filled: list[Draft] = []
    bare: list[Draft] = []
    set_aside: list[str] = []
    for draft in drafts:
        if not draft.lines and not draft.item.question:
            bare += [] if draft is drafts[0] else [draft]
            continue
        host = filled[-1] if filled else draft
        for each in (each for each in bare if each.item.title != draft.item.section):
            ends_an_answer = (host.item.question or host.item.is_rule) and _is_major(each)
            if each.heading in draft.above or host is draft or ends_an_answer:
                set_aside.append(each.item.title)
                host.item.followed_by += f" {each.item.title}"
            else:
                host.lines.append(_as_text(each))
        filled.append(draft)
        bare = []
    for draft in filled[-1:]:
        draft.lines += map(_as_text, bare)
    items = list(map(_finished, filled))
    owner = None
    for draft, item in zip(filled, items, strict=True):
        if not draft.is_run_in:
            owner = item
        elif owner:
            owner.followed_by += f" {item.title} {item.text} {item.followed_by}"
    return items, set_aside


def _is_major(draft: Draft) -> bool:
    return draft.start.text[0] in "#123456789" or draft.start.text.isupper()


def _as_text(heading: Draft) -> Line:
    return Line(f"**{heading.item.title}**", *heading.item.lines)


def _finished(draft: Draft) -> Item:
    texts = [line.text for line in draft.lines]
    if draft.item.question and texts:
        # "A." may as well open a list.
        is_list = _LETTERED.match("\n".join(texts[:2]))
        label = None if is_list else questions.ANSWER.match(texts[0])
        label = label or (None if texts[1:] else _POINTER.match(texts[0]))
        texts[0] = texts[0][label.end() if label else 0 :]
    numbers = [n for line in draft.lines for n in line[1:]] + list(filter(None, draft.item.lines))
    return replace(draft.item, text=to_markdown(texts), lines=(min(numbers), max(numbers)))


def _in_parts(item: Item) -> Iterator[Item]:
    """A section too long for a phone is cut, at a paragraph if there is one."""
    text, start = item.text, 0
    while not item.question and len(text) - start > _LONGEST_TEXT:
        window = (start + _LONGEST_TEXT // 2, start + _LONGEST_TEXT)
        cuts = (text.rfind(gap, *window) for gap in ("\n\n", "\n", " "))
        end = next((cut for cut in cuts if cut > 0), window[1])
        yield replace(item, text=text[start:end].strip(), followed_by="")
        start = end
    yield replace(item, text=text[start:].strip())
