from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from compendium import limits
from compendium.errors import TooLargeError
from compendium.house_rules.format import EMPTY, read_house_rules
from compendium.house_rules.splicing import with_rules
from compendium.records import HouseRule

DAY = date(2026, 3, 14)
LAYOUTS = [
    "- ruling: r{n}\n  date: 2026-03-14\n  text: Token #3\n",
    "# note {n}\n\n- ruling: r{n}\n  date: 2026-03-14\n  text: |+\n    Two\n    lines\n\n",
    "- {{ruling: r{n}, date: 2026-03-14, text: Flow}}\n",
    "-\n  ruling: r{n}\n  date: 2026-03-14\n  text: Below its dash\n",
    "- ruling: r{n}\n  date: &day{n} 2026-03-14\n  text: Dodge & Weave\n",
]


@settings(max_examples=300)
@given(
    st.lists(st.sampled_from(LAYOUTS), min_size=1, max_size=9),
    st.dictionaries(st.integers(0, 10), st.sampled_from([None, "New.", "#1: two\nlines"])),
    st.sampled_from(["format: 1\nhouse_rules:\n{}", "house_rules:\n{}format: 1\n...\n"]),
)
def test_an_edit_changes_its_own_rules_and_keeps_the_notes(layouts, texts, frame):
    entries = [layout.format(n=n) for n, layout in enumerate(layouts)]
    anchors = [n for n, entry in enumerate(entries) if "&day" in entry]
    entries += [f"- ruling: s{n}\n  date: *day{n}\n  text: That day\n" for n in anchors]
    before = frame.format("".join(entries))
    changes = {f"r{n}": text and HouseRule(text, DAY, f"r{n}") for n, text in texts.items()}
    wanted = {rule.target: rule for rule in read_house_rules(before, "f")} | changes
    after = with_rules(before, changes)
    assert [(r.target, r.text) for r in read_house_rules(after, "f")] == [
        (rule.target, rule.text) for rule in wanted.values() if rule
    ]
    assert after.count("# note") == before.count("# note")


def test_a_file_cannot_grow_past_the_limit():
    rules = (HouseRule("Ours.", DAY, f"r{n}") for n in range(limits.FILE_ENTRIES + 1))
    with pytest.raises(TooLargeError, match="20,000 entries"):
        with_rules(EMPTY, {rule.target: rule for rule in rules})
