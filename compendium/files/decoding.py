"""Turn a text file, however it was saved, into text with plain line ends."""

import codecs
import re

from compendium.errors import InputError

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f]")
_TERMINAL_COLOUR = re.compile(r"\x1b\[[\d;]{0,20}m")
_SAMPLE_BYTES = 4096


def decode(data: bytes) -> str:
    text = _TERMINAL_COLOUR.sub("", _decoded(data))
    if not text.strip():
        raise InputError("The file is empty.")
    sample = text[:_SAMPLE_BYTES]
    if "\x00" in text or len(_CONTROL.findall(sample)) > len(sample) / 50:
        raise InputError("The file is binary data, not text.")
    return _unfenced(re.sub(r"\r+\n?|[\f\v\u2028\u2029]", "\n", text).replace("\xa0", " "))


def _unfenced(text: str) -> str:
    """Text copied from a chat or a forum often comes inside a code fence."""
    whole = text.strip()
    if whole.startswith("```") and whole.endswith("\n```") and whole.count("```") == 2:
        return whole[whole.index("\n") : -3]
    return text


def _decoded(data: bytes) -> str:
    for mark, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return data.decode(encoding, errors="replace")
    sample = data[:_SAMPLE_BYTES]
    for offset, encoding in ((1, "utf-16-le"), (0, "utf-16-be")):
        if sample[offset::2].count(0) > len(sample) / 3:
            return data.decode(encoding, errors="replace")
    try:
        # Not final: a file cut in the middle of a character is still UTF-8.
        return codecs.getincrementaldecoder("utf-8")().decode(data, final=False)
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")
