"""What a release has stored must open in every later one. Add cases here; change none."""

from compendium.editions.fingerprints import fingerprint
from compendium.records import Original, Ruling, Source

FILE = b"Q: Is fog wet?\nA: No.\n"
SHA256 = "5439cc576befad8ee5c1c1a62a4ada0e2c952ca924ce2f0c5aacf942305133ef"
SOURCES_FORMAT_1 = """format: 1
sources:
- source: {slug: faq, name: FAQ, authority: official}
  file_name: faq.txt
  sha256: 5439cc576befad8ee5c1c1a62a4ada0e2c952ca924ce2f0c5aacf942305133ef
  imported: 2026-12-25
  rulings: 1
"""
HOUSE_RULES_FORMAT_1 = """format: 1
house_rules:
- {ruling: faq-is-fog-wet, date: 2026-12-25, text: Damp.}
"""


def test_a_data_folder_in_format_1_opens(library, home):
    folder = home / "games" / "marsh"
    (folder / "files").mkdir(parents=True)
    (folder / "files" / SHA256).write_bytes(FILE)
    (folder / "sources.yaml").write_text(SOURCES_FORMAT_1)
    (folder / "house-rules.yaml").write_text(HOUSE_RULES_FORMAT_1)
    ruling = library.game("marsh").rulings["faq-is-fog-wet"]
    assert (ruling.body, ruling.source.authority) == ("No.", "official")
    assert ruling.house_rule.text == "Damp."


def test_the_fingerprint_of_a_text_never_changes():
    original = Original("Fog gives +2 Move, as entry S4 says.")
    ruling = Ruling("a-s1", "A S1", "A", "statement", Source("a", "A"), "Fog", original=original)
    assert fingerprint(ruling).split(".") == [
        "6d408e301de3",
        "lMBW7/v1Z7pTY9dtbOkiyp52lP4AzUpQ5iRV3FJaNdFCKh0p6Eq5G6nj0dYPT5Sx7f/86OqQW+9Yksj42KftcQ==",
    ]
