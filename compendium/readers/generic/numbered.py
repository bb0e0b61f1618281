"""Rules that are known by a number, such as 702.19a, and the pointers between them."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

from compendium.files.paragraphs import Line, ends_a_sentence
from compendium.readers.generic.headings import Heading, heading_of, headings_in
from compendium.records import Reference

_NUMBER = r"\d{1,4}(?:\.\d{1,3}){1,5}(?:\.?[a-z](?![a-z]))?"
RULE = re.compile(rf"(?:[-*] )?(\*\*)?\[?({_NUMBER})[.\]]?(\*\*)?[ \t]+(?![a-z])(\S.*)")
_IS_A_CLAUSE = re.compile(r"(?:[;,](?: or| and)?|\d\.?\))$")
_IS_IN_CONTENTS = re.compile(r"\. ?\. ?\. ?\. ?\d+$")
_NAMED = re.compile(
    r"\*\*([^*]{2,40}?)[.:]?\*\*|((?:[A-Z][\w'’-]*(?: of| the| and)? ?){1,3})\. [A-Z]"
)
_CHAPTER = re.compile(r"[#*\[ ]{0,9}(\d{1,4}(?:\.\d{1,3}){0,5})[.\]]?[ \t]+\S")
_ANY = re.compile(rf"{_NUMBER}\b|\d{{1,4}}\b")
_POINTER = re.compile(
    rf"(?:\b(?:rules?|sections?)\s|§|\bsee(?: also)?\s(?=\d+\.\d)|\((?={_NUMBER}\)))\s?"
    rf"((?:{_ANY.pattern})(?:(?:,? (?:and|or|through|to) |, |[–-]){_NUMBER}\b)*)",
    re.I,
)
_FEWEST, _LONGEST_HEADING = 2, 60


def rules_in(lines: Sequence[Line]) -> dict[Line, tuple[str, str]]:
    """The number and text of each rule. A numbered line that is no sentence is a heading."""
    rules = {}
    for line in lines:
        if rule := RULE.fullmatch(line.text.strip()):
            opened, number, closed, text = rule.groups("")
            is_long = len(text) > _LONGEST_HEADING or number[-1].isalpha()
            is_text = is_long or ends_a_sentence(text) or _IS_A_CLAUSE.search(text[-9:])
            if is_text and not _IS_IN_CONTENTS.search(text[-20:]):
                rules[line] = (number, text if closed else opened + text)
    are_amounts = all(number.endswith((".5", ".25", ".75")) for number, _ in rules.values())
    return rules if len(rules) >= _FEWEST and not are_amounts else {}


def name_of(rule: str) -> str:
    """The few words with which some books open each rule."""
    return (named[1] or named[2]) if (named := _NAMED.match(rule)) else ""


def number_of(heading: str) -> str:
    return found[1].removesuffix(".0") if (found := _CHAPTER.match(heading)) else ""


def enclosing(number: str) -> Iterator[str]:
    """702.19a is within 702.19, and within 702."""
    if number[-1:].isalpha():
        yield (number := number[:-1].rstrip("."))
    while "." in number:
        yield (number := number.rpartition(".")[0])


def pointers(text: str, line: int, ids: Mapping[str, str]) -> Iterator[Reference]:
    """`ids` has the entry that each number leads to. Any other may be of another book."""
    for pointer in _POINTER.finditer(text):
        for number in _ANY.finditer(text, *pointer.span(1)):
            if number[0] in ids:
                yield Reference(number[0], ids[number[0]], "exact", line, number.span())


def headings_among(
    lines: Sequence[Line], rules: Mapping[Line, tuple[str, str]]
) -> dict[Line, Heading]:
    """Among rules, a numbered line that is short or encloses a rule is a heading."""
    found = headings_in(lines) if lines else {}
    chapters = {above for number, _ in rules.values() for above in enclosing(number)}
    for line in lines if rules else ():
        number = number_of(text := line.text.strip())
        is_short = len(text) <= _LONGEST_HEADING and not text.endswith(tuple("0123456789"))
        is_named = number in chapters or (is_short and RULE.match(text))
        if line in rules and not (text.endswith(":") and text.istitle()):
            found.pop(line, None)
        elif is_named and not text.startswith("#") and not ends_a_sentence(text):
            found[line] = heading_of(3 + number.count("."), text)
    for line, following in pairwise(lines if rules else ()):
        number, below = number_of(line.text), number_of(following.text)
        is_part = number.isdigit() and below.isdigit() and below in chapters
        if is_part and number not in chapters and not ends_a_sentence(line.text):
            found.setdefault(line, heading_of(2, line.text.strip()))
    return found
