import io

import pypdfium2
import pytest

from compendium import limits
from compendium.errors import TooLargeError
from compendium.reading import read_document, text_of


def blank_pdf(pages):
    document, output = pypdfium2.PdfDocument.new(), io.BytesIO()
    for _ in range(pages):
        document.new_page(10, 10)
    document.save(output)
    return output.getvalue()


def laughs():
    levels = (f"l{n}: &l{n} [{', '.join([f'*l{n - 1}'] * 9)}]" for n in range(1, 10))
    return "\n".join(["l0: &l0 ha", *levels]).encode()


PAST_A_LIMIT = {
    "50 MB": lambda: b"x" * (limits.FILE_BYTES + 1),
    "lines": lambda: b"x\n" * (limits.FILE_LINES + 1),
    "entries": lambda: b"Q: Wet?\nA: Yes.\n" * (limits.FILE_ENTRIES + 1),
    "pages": lambda: blank_pdf(limits.PDF_PAGES + 1),
    "nested": lambda: b"[" * 100_000,
    "can stand for": laughs,
    "follow their anchors": lambda: b"faq: &self [*self]",
    "values": lambda: b"[" + b"1," * limits.YAML_VALUES + b"1]",
}


@pytest.mark.parametrize("cause", PAST_A_LIMIT)
def test_input_past_a_limit_is_refused_with_the_limit(cause):
    with pytest.raises(TooLargeError, match=cause):
        read_document(text_of(PAST_A_LIMIT[cause]()), "other-game")


def test_bare_headings_past_the_limit_are_refused_before_any_reader_runs(monkeypatch):
    monkeypatch.delattr("compendium.reading.read_prose")
    text = "".join(f"\n\nMarsh Rule {n}\n\nA walker keeps to the path." for n in range(20_001))
    with pytest.raises(TooLargeError, match="entries at most"):
        read_document(text, "lantern")
