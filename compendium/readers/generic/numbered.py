"""Rules that are known by a number, such as 702.19a, and the pointers between them."""

import re
from collections.abc import Iterator, Mapping, Sequence

from compendium.files.paragraphs import Line, ends_a_sentence
from compendium.records import Reference

_NUMBER = r"\d{1,4}(?:\.\d{1,3}){1,5}[a-z]?"
RULE = re.compile(rf"(?:[-*] )?(?:\*\*)?\[?({_NUMBER})[.\]]?(?:\*\*)?[ \t]+(?![a-z])(\S.*)")
_CHAPTER = re.compile(r"[#*\[ ]{0,9}(\d{1,4}(?:\.\d{1,3}){0,5})[.\]]?[ \t]+\S")
_ANY = re.compile(rf"{_NUMBER}\b|\d{{1,4}}\b")
_POINTER = re.compile(
    rf"(?:\b(?:rules?|sections?)\s|§|\bsee(?: also)?\s(?=\d+\.\d)|\((?={_NUMBER}\)))\s?"
    rf"((?:{_ANY.pattern})(?:(?:,? (?:and|or|through|to) |, |[–-]){_NUMBER}\b)*)",
    re.I,
)
_FEWEST = 2


def rules_in(lines: Sequence[Line]) -> dict[Line, tuple[str, str]]:
    """The number and text of each rule. A numbered line that is no sentence is a heading."""
    rules = {
        line: (rule[1], rule[2])
        for line in lines
        if (rule := RULE.fullmatch(line.text.strip()))
        and (ends_a_sentence(rule[2]) or rule[1][-1].isalpha() or ". " in rule[2])
    }
    return rules if len(rules) >= _FEWEST else {}


def number_of(heading: str) -> str:
    return found[1].removesuffix(".0") if (found := _CHAPTER.match(heading)) else ""


def enclosing(number: str) -> Iterator[str]:
    """702.19a is within 702.19, and within 702."""
    if number[-1:].isalpha():
        yield (number := number[:-1])
    while "." in number:
        yield (number := number.rpartition(".")[0])


def pointers(text: str, line: int, ids: Mapping[str, str]) -> Iterator[Reference]:
    """`ids` has the entry that each number leads to. Any other may be of another book."""
    for pointer in _POINTER.finditer(text):
        for number in _ANY.finditer(text, *pointer.span(1)):
            if number[0] in ids:
                yield Reference(number[0], ids[number[0]], "exact", line, number.span())
