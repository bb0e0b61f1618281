"""Read a "Cross References" list: "Combat S4, Q7; *Rage* S1"."""

import re

from compendium.files.paragraphs import Line
from compendium.readers.qa import shapes
from compendium.readers.qa.references.directory import Directory, refer
from compendium.records import Reference

_LABEL = re.compile(r"\b[SQO]?\d{1,3}\b")
_REMARK = re.compile(r"\([^()]*\)")


def read_list(line: Line, directory: Directory) -> list[Reference]:
    text = _REMARK.sub("", shapes.unstarred(shapes.LIST.sub("", line.text, count=1)))
    items = []
    for group in filter(None, (group.strip(" .") for group in text.split(";"))):
        name, end = "", 0
        for label in _LABEL.finditer(group):
            # A label with no name before it is in the same section as the last.
            name = group[end : label.start()].strip(" ,.") or name
            end = label.end()
            items.append(
                refer(directory.starting(name), label[0], f"{name} {label[0]}", line.first)
            )
        if not end:
            items.append(refer(directory.starting(group), "", group, line.first))
    return items
