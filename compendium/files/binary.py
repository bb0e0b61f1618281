"""Tell binary formats apart, and refuse by its name one that we do not read."""

import io
import zipfile

from compendium.errors import InputError

_ADVICE = {
    ("xls", "xlsx", "ods"): "Save the sheet as CSV, and import that.",
    ("doc", "odt", "rtf"): "Save it as DOCX or PDF, and import that.",
    ("epub", "ppt", "pptx", "odp"): "Convert it to PDF, and import that.",
    ("zip", "7z", "rar", "gz", "bz2", "xz", "tar"): "Unpack it, and import each file.",
}
_FOR_A_PICTURE = "A picture has no text to read. Run it through OCR, and import the text."
_FOR_THE_REST = "Import a PDF, DOCX, HTML, CSV, Markdown, YAML, JSON or text file."
_OFFICE_FOLDERS = {"word": "docx", "xl": "xlsx", "ppt": "pptx"}


def refuse_other_formats(data: bytes) -> None:
    # Text may start like a signature, as "BM" does, but RTF alone among these has no zero byte.
    if b"\0" not in data and not data.startswith(b"{\\rtf"):
        return
    import filetype

    if kind := filetype.guess(data):
        name = office_format(data) or kind.extension
        other = _FOR_A_PICTURE if kind.mime.startswith("image/") else _FOR_THE_REST
        advice = next((text for names, text in _ADVICE.items() if name in names), other)
        raise InputError(f"{name.upper()} files are not read. {advice}")


def office_format(data: bytes) -> str | None:
    """By the archive's whole list: `filetype` sees only its start, and writers differ in order."""
    folders = {member.filename.partition("/")[0] for member in _members(data)}
    return next((name for folder, name in _OFFICE_FOLDERS.items() if folder in folders), None)


def _members(data: bytes) -> list[zipfile.ZipInfo]:
    if not data.startswith(b"PK\x03\x04"):
        return []
    try:
        return zipfile.ZipFile(io.BytesIO(data)).infolist()
    except (zipfile.BadZipFile, ValueError, NotImplementedError) as error:
        raise InputError("The file is a DOCX or ZIP file that is damaged or cut short.") from error
