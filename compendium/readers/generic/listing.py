"""Read rulings from YAML or JSON: a list of questions and answers. See docs/formats.md."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

from compendium import limits
from compendium.errors import InputError
from compendium.files.yaml_files import convert
from compendium.readers.generic.items import Findings, Item
from compendium.records import LeftOut, Standing, Verdict
from compendium.words import words

QUESTION_KEYS, ANSWER_KEYS = ("question", "q"), ("answer", "a", "summary", "text")


def entries_in(content: Any) -> list[Any] | None:
    """The entries of every list of them, however deep it lies."""
    return [entry for _, part in _parts(content) if _is_listing(part) for entry in part] or None


def read_listing(entries: list[Any], is_ours: bool) -> Findings:
    """In a file that is not in our format, a key that we do not know is kept as text."""
    return Findings([_item(entry, f"Entry {n}", is_ours) for n, entry in enumerate(entries, 1)])


def read_lists(content: Any, is_ours: bool) -> Findings:
    """Of several lists each is a section, and what is no sound entry is left out."""
    parts = [(key, part) for key, part in _parts(content) if not (is_ours and key == "format")]
    lists = [(key, part) for key, part in parts if _is_listing(part)]
    limits.check_entries(sum(len(part) for _, part in lists))
    items, unread = [], []
    for key, entries in lists:
        for entry in entries:
            if item := _sound_item(entry, is_ours):
                item.section = item.section or (key[:200] if len(lists) > 1 else "")
                items.append(item)
            else:
                unread.append(_text(entry))
    if unread and (len(lists) == 1 or not items):
        read_listing(lists[0][1], is_ours)  # Refuses the file, with the entry and the cause.
    beside = [_text(part) for _, part in parts if part is not None and not _is_listing(part)]
    return _findings(items, unread, " ".join(beside))


def read_entries(entries: Mapping[str, Any], beside: str) -> Findings:
    """Rows by their place. One with no question or no answer, such as a footer, is left out."""
    items, unread = [], []
    for place, entry in entries.items():
        if entry.keys() & {*QUESTION_KEYS, "title"} and _has_an_answer(entry):
            items.append(_item(entry, place, is_ours=False))
        else:
            unread.append(_text(list(entry.values())))
    return _findings(items, unread, beside)


def _findings(items: list[Item], unread: list[str], beside: str) -> Findings:
    parts = (("entries that are not whole", " ".join(unread)), ("text outside the entries", beside))
    left_out = tuple(
        LeftOut.sampling(reason, count, " ".join(text.split()))
        for reason, text in parts
        if (count := len(words(text)))
    )
    return Findings(items, left_out=left_out)


def _parts(content: Any, key: str = "") -> Iterator[tuple[str, Any]]:
    """Each list of entries and each value outside one, with the nearest key."""
    if isinstance(content, dict):
        for name, value in content.items():
            yield from _parts(value, _text(name))
    elif isinstance(content, list) and not _is_listing(content):
        for value in content:
            yield from _parts(value, key)
    else:
        yield key, content


def _is_listing(value: Any) -> bool:
    return isinstance(value, list) and any(map(_has_an_answer, value))


def _sound_item(entry: Any, is_ours: bool) -> Item | None:
    with suppress(InputError):
        return _item(entry, "", is_ours)
    return None


def _has_an_answer(entry: Any) -> bool:
    return isinstance(entry, dict) and any(str(key).lower() in ANSWER_KEYS for key in entry)


def _item(entry: Any, place: str, is_ours: bool) -> Item:
    if not isinstance(entry, dict):
        raise InputError(f"{place} is not a question with an answer.")
    fields = {str(key).lower(): value for key, value in entry.items() if value not in (None, "")}

    def taken(*keys: str) -> list[str]:
        return [_text(fields.pop(key)).strip() for key in keys if key in fields]

    cards = fields.pop("subjects", [])
    item = Item(
        question=" ".join(taken(*QUESTION_KEYS)) or None,
        text="\n\n".join(dict.fromkeys(taken(*ANSWER_KEYS))),
        title="".join(taken("title"))[:200],
        section="".join(taken("section"))[:200],
        dissent="".join(taken("dissent")) or None,
        cards=list(map(_text, cards if isinstance(cards, list) else [cards])),
    )
    for verdict in taken("verdict"):
        item.verdict = convert(verdict.lower(), Verdict, f"{place}, verdict")  # type: ignore[arg-type]
    for standing in taken("standing"):
        item.standing = convert(standing.lower(), Standing, f"{place}, standing")  # type: ignore[arg-type]
    if not item.text or not (item.question or item.title):
        raise InputError(f"{place} needs an `answer`, and a `question` or a `title`.")
    if not is_ours:
        item.text += "".join(f"\n\n{key.capitalize()}: {_text(v)}" for key, v in fields.items())
    return item


def _text(value: Any) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{key}: {_text(each)}" for key, each in value.items())
    if isinstance(value, list):
        return ", ".join(map(_text, value))
    # JSON can escape half a character, which no file could then hold.
    return (
        str(value).lower()
        if isinstance(value, bool)
        else str(value).encode(errors="replace").decode()
    )
