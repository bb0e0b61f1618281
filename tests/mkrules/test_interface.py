import re
from pathlib import Path

import pytest

import mkrules

DOC = (Path(__file__).parents[2] / "docs" / "python.md").read_text("utf-8")


def test_the_example_prints_what_the_doc_shows(home, capsys):
    program, shown = re.findall(r"```\w+\n(.*?)```", DOC, re.S)
    exec(program, {})
    assert capsys.readouterr().out == shown


def test_the_documented_names_are_the_offered_ones():
    assert sorted(re.findall(r"^\| `(\w+)", DOC, re.M)) == sorted(mkrules.__all__)
    assert [getattr(mkrules, name).__name__ for name in mkrules.__all__] == mkrules.__all__


def test_another_name_is_not_found():
    with pytest.raises(AttributeError, match="nothing"):
        _ = mkrules.nothing
