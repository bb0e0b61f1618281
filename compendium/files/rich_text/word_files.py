"""Read a Word document, by way of HTML."""

import html
import io
import re
import zipfile

from compendium import limits
from compendium.errors import InputError, TooLargeError
from compendium.files.accounting import SetAside, missing_words
from compendium.files.rich_text.web_pages import read_page
from compendium.files.sizing import check_markup

_MEGABYTE = 1024 * 1024
_TEXT_PART = re.compile(r"word/(?:document|header|footer|comments|footnotes|endnotes)\d*\.xml")
_TEXT = re.compile(
    r"<[wm]:t(?: [^<>]*)?>([^<]*)|</w:p>|<w:(?:tab|br|footnoteReference)\b|</?m:oMath\b"
)
_COPY_FOR_OLD_VERSIONS = re.compile(r"<mc:Fallback>.*?</mc:Fallback>", re.S)


def read_docx(data: bytes) -> tuple[str, SetAside]:
    import mammoth

    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
        _check_unpacked_size(archive.infolist())
        parts = map(archive.read, filter(_TEXT_PART.fullmatch, archive.namelist()))
        xml = _COPY_FOR_OLD_VERSIONS.sub("", b"".join(parts).decode(errors="replace"))
        check_markup(xml, tags=2 * xml.count("</w:p>"))
        page = mammoth.convert_to_html(
            io.BytesIO(data),
            style_map="p.Title => h1:fresh",
            convert_image=mammoth.images.img_element(lambda image: {}),
        )
    except TooLargeError:
        raise
    except Exception as error:  # mammoth has no error of its own, and lets any through.
        raise InputError("The DOCX file is damaged. Open it and save it again.") from error
    text, set_aside = read_page(page.value)
    typed = html.unescape("".join(piece[1] or " " for piece in _TEXT.finditer(xml)))
    unread = missing_words(typed, re.sub(r"[*~]", "", text))
    return text, {**set_aside, "page headers, footers, comments and equations": unread}


def _check_unpacked_size(members: list[zipfile.ZipInfo]) -> None:
    text = [member for member in members if member.filename.endswith((".xml", ".rels"))]
    for parts, most, what in (
        (text, limits.DOCX_XML_MEGABYTES, "A DOCX file's text and formatting"),
        (members, limits.DOCX_MEGABYTES, "A DOCX file"),
    ):
        if sum(part.file_size for part in parts) > most * _MEGABYTE:
            raise TooLargeError(f"{what} can unpack to {most} MB at most.")
