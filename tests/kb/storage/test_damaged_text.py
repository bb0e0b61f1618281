from datetime import date

import pytest

from compendium.errors import ConflictError
from compendium.records import HouseRule, Source
from kb.storage.house_rules import HouseStore
from kb.storage.sources import SourceStore, StoredSource, sha256

RULES = "format: 1\nhouse_rules:\n- ruling: mana-s3\n  text: Zoë’s rule.\n  date: 2026-05-01\n"
NEW = HouseRule(ruling="mana-s4", text="Ours.", date=date(2026, 5, 2))


@pytest.mark.parametrize(
    ("data", "line"),
    [
        (RULES.encode() + b"# \xff\n", 6),
        (RULES.encode() + b"# \x81\n", 6),
        (RULES.encode("utf-8-sig") + b"# \x92\n", 6),
        (f"{RULES}# ’".encode()[:-1], 6),
        (f"{RULES}# x".encode("utf-16")[:-1], 6),
        (RULES.encode("cp1252"), 4),
    ],
)
def test_doubtful_house_rules_open_but_are_not_rewritten(tmp_path, data, line):
    store = HouseStore(tmp_path)
    store.path.write_bytes(data)
    assert [rule.target for rule in store.rules()] == ["mana-s3"]
    with pytest.raises(ConflictError, match=f"house-rules.yaml, line {line}: .* UTF-8"):
        store.change({NEW.target: NEW}, {})
    assert store.path.read_bytes() == data


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_sound_house_rules_are_saved_with_their_accents(tmp_path, encoding):
    store = HouseStore(tmp_path)
    store.path.write_bytes(RULES.encode(encoding))
    store.change({NEW.target: NEW}, {})
    assert store.path.read_text("utf-8").startswith(RULES)
    assert [rule.text for rule in store.rules()] == ["Zoë’s rule.", "Ours."]


def add(store, slug):
    data = slug.encode()
    stored = StoredSource(Source(slug, "Zoë’s notes"), "notes.txt", sha256(data), NEW.date, 1)
    store.add(store.manifest(), stored, data, {})


def test_a_doubtful_list_of_imports_opens_but_is_not_rewritten(tmp_path):
    store, path = SourceStore(tmp_path), tmp_path / "sources.yaml"
    add(store, "first")
    path.write_bytes(data := path.read_bytes() + b"# \xff\n")
    assert [each.source.slug for each in store.manifest().sources] == ["first"]
    for change in (lambda: add(store, "second"), lambda: store.remove("first")):
        with pytest.raises(ConflictError, match=r"sources.yaml, line \d+"):
            change()
    assert path.read_bytes() == data
    assert [file.name for file in (tmp_path / "files").iterdir()] == [sha256(b"first")]
