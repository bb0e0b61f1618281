"""Turn a text file, however it was saved, into text with plain line ends."""

import codecs
import re

from compendium.errors import ConflictError, InputError

_UNICODE = (
    "utf-8",
    "utf-8-sig",
    "utf-16",
    "utf-16-le",
    "utf-16-be",
    "utf-32",
    "utf-32-le",
    "utf-32-be",
)
# Each further code page makes a Western file with few accents likelier to be misread.
_ENCODINGS = ("ascii", *_UNICODE, "cp1250", "cp1251", "cp1252")
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f]")
_TERMINAL_COLOUR = re.compile(r"\x1b\[[\d;]{0,20}m")
_SAMPLE_BYTES = 4096


def decode(data: bytes) -> str:
    # An incremental decoder drops the half character at the end of a file that was cut short.
    decoder = codecs.getincrementaldecoder(_encoding(data))(errors="replace")
    text = _TERMINAL_COLOUR.sub("", decoder.decode(data))
    if not text.strip():
        raise InputError("The file is empty.")
    sample = text[:_SAMPLE_BYTES]
    if "\x00" in text or len(_CONTROL.findall(sample)) > len(sample) / 50:
        raise InputError("The file is binary data, not text.")
    return _unfenced(re.sub(r"\r+\n?|[\f\v\u2028\u2029]", "\n", text).replace("\xa0", " "))


def check_rewritable(data: bytes, name: str) -> None:
    """Refuse all but sound Unicode: saving a guess or a patched byte would make it permanent."""
    encoding = _encoding(data)
    try:
        data.decode(encoding if encoding in _UNICODE else "utf-8")
    except UnicodeDecodeError as error:
        line = error.object[: error.start].decode(error.encoding).count("\n") + 1
        raise ConflictError(
            f"Mend the file first. {name}, line {line}: a character is damaged or not in UTF-8, "
            "so saving could garble the text. Check that line, and save the file as UTF-8."
        ) from error


def _unfenced(text: str) -> str:
    """Text copied from a chat or a forum often comes inside a code fence."""
    whole = text.strip()
    if whole.startswith("```") and whole.endswith("\n```") and whole.count("```") == 2:
        return whole[whole.index("\n") : -3]
    return text


def _encoding(data: bytes) -> str:
    import chardet  # Slow to import, and most commands read no file of the user's.

    if b"\0" in data:  # chardet knows UTF-16 and UTF-32 only in whole units.
        data = data[: len(data) // 4 * 4] or data
    found = chardet.detect(
        data, max_bytes=len(data) + 1, include_encodings=_ENCODINGS, compat_names=False
    )
    # chardet names none for text with many control characters, such as terminal colours.
    return found["encoding"] or "utf-8"
