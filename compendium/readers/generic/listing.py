"""Read rulings from YAML or JSON: a list of questions and answers. See docs/formats.md."""

from typing import Any

from compendium.errors import InputError
from compendium.files.yaml_files import convert
from compendium.readers.generic.items import Findings, Item
from compendium.records import Standing, Verdict

_QUESTION_KEYS, _ANSWER_KEYS = ("question", "q"), ("answer", "a", "summary", "text")


def entries_in(content: Any) -> list[Any] | None:
    """The file itself, or the first of its values, if that is a list of entries."""
    for value in content.values() if isinstance(content, dict) else [content]:
        if isinstance(value, list) and any(map(_has_an_answer, value)):
            return value
    return None


def read_listing(entries: list[Any], is_ours: bool) -> Findings:
    """In a file that is not in our format, a key that we do not know is kept as text."""
    return Findings([_item(entry, f"Entry {n}", is_ours) for n, entry in enumerate(entries, 1)])


def _has_an_answer(entry: Any) -> bool:
    return isinstance(entry, dict) and any(str(key).lower() in _ANSWER_KEYS for key in entry)


def _item(entry: Any, place: str, is_ours: bool) -> Item:
    if not isinstance(entry, dict):
        raise InputError(f"{place} is not a question with an answer.")
    fields = {str(key).lower(): value for key, value in entry.items() if value not in (None, "")}

    def taken(*keys: str) -> list[str]:
        return [_text(fields.pop(key)).strip() for key in keys if key in fields]

    cards = fields.pop("subjects", [])
    item = Item(
        question=" ".join(taken(*_QUESTION_KEYS)) or None,
        text="\n\n".join(dict.fromkeys(taken(*_ANSWER_KEYS))),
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
    return ", ".join(map(_text, value)) if isinstance(value, list) else str(value)
