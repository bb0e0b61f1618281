"""Read rulings from YAML or JSON: a list of questions and answers. See docs/formats.md."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import chain
from typing import Any, get_args

from compendium import limits
from compendium.errors import InputError
from compendium.files.yaml_files import Null, convert
from compendium.readers.generic.items import Findings, Item
from compendium.records import Standing, Verdict

QUESTION_KEYS, ANSWER_KEYS = ("question", "q"), ("answer", "a", "summary", "text")
_NAME_KEYS = ("name", "title", "card", "category", "section")
_NOT_WHOLE = "entries that are not whole"


def entries_in(content: Any) -> list[Any] | None:
    """The entries of every list of them, however deep it lies."""
    return [entry for _, entry in _entries(content)] or None


def read_listing(entries: list[Any], is_ours: bool) -> Findings:
    """In a file that is not in our format, a key that we do not know is kept as text."""
    return Findings([_item(entry, f"Entry {n}", is_ours) for n, entry in enumerate(entries, 1)])


def read_lists(content: Any, is_ours: bool) -> Findings:
    """Of several lists each is a section, and what is no sound entry is left out."""
    entries = list(_entries(content))
    limits.check_entries(len(entries))
    has_sections = len({section for section, _ in entries}) > 1
    items, unread, keys = [], [], list[str]()
    for section, entry in entries:
        if item := _sound_item(entry, is_ours):
            item.section = item.section or (section[:200] if has_sections else "")
            items.append(item)
            keys += [key for key in entry if str(key).lower() in (*QUESTION_KEYS, *ANSWER_KEYS)]
        else:
            unread.append(_text(entry))
    if unread and (not has_sections or not items):
        read_listing([entry for _, entry in entries], is_ours)  # Refuses it, with the cause.
    return Findings(items, set_aside={_NOT_WHOLE: unread, "the entries' keys": keys})


def read_entries(entries: Mapping[str, Any], beside: str) -> Findings:
    """Rows by their place. One with no question or no answer, such as a footer, is left out."""
    items, unread = [], []
    for place, entry in entries.items():
        if entry.keys() & {*QUESTION_KEYS, "title"} and _has_an_answer(entry):
            items.append(_item(entry, place, is_ours=False))
        else:
            unread.append(_text(list(entry.values())))
    return Findings(items, set_aside={_NOT_WHOLE: unread, "text above the header": [beside]})


def _entries(content: Any, section: str = "", is_listed: bool = False) -> Iterator[tuple[str, Any]]:
    """Each entry, with the name of what holds it, or else its list's key."""
    if isinstance(content, list):
        is_listing = any(map(_has_an_answer, content))
        for value in content:
            yield from _entries(value, section, is_listing)
    elif isinstance(content, dict):
        name = next((content[key] for key in _NAME_KEYS if type(content.get(key)) is str), "")
        held = {
            key: _entries_under(key, value, name, section, is_listed)
            for key, value in content.items()
        }
        own = {key: value for key, value in content.items() if not held[key]}
        if is_listed and (_has_an_answer(own) or not any(held.values())):
            yield section, own
        yield from chain.from_iterable(held.values())
    elif is_listed:
        yield section, content


def _entries_under(
    key: Any, value: Any, name: str, section: str, is_in_an_entry: bool
) -> list[tuple[str, Any]]:
    """Within an entry only a list of whole questions is more entries. The rest are its fields."""
    if is_in_an_entry:
        if not (isinstance(value, list) and any(map(_is_whole, value))):
            return []
    elif _text(key).endswith("?"):
        return [(name or section, {"question": key, "answer": value})]
    elif _is_whole(value):
        return [(name or section, value)]
    return list(_entries(value, name or _text(key)))


def _is_whole(entry: Any) -> bool:
    return _has_an_answer(entry) and any(str(key).lower() in QUESTION_KEYS for key in entry)


def _sound_item(entry: Any, is_ours: bool) -> Item | None:
    with suppress(InputError):
        return _item(entry, "", is_ours)
    return None


def _has_an_answer(entry: Any) -> bool:
    return isinstance(entry, dict) and any(str(key).lower() in ANSWER_KEYS for key in entry)


def _item(entry: Any, place: str, is_ours: bool) -> Item:
    if not isinstance(entry, dict):
        raise InputError(f"{place} is not a question with an answer.")
    fields = {
        str(key).lower(): value
        for key, value in entry.items()
        if value not in (None, "") and (not isinstance(value, Null) or key in ("answer", "a"))
    }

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
    item.title = item.title or ("" if item.question else "".join(taken("name"))[:200])
    for key, shape in (("verdict", Verdict), ("standing", Standing)):
        value = _text(fields.get(key, "")).strip().lower()
        if key in fields and (is_ours or value in get_args(shape)):
            setattr(item, key, convert(value, shape, f"{place}, {key}"))  # type: ignore[arg-type]
            del fields[key]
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
