"""Recognise a file by its content, and hand it to the reader of its format."""

import re
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from msgspec.structs import replace

from compendium import limits
from compendium.built_in.loading import load_kinds, with_role
from compendium.built_in.published import current_fingerprints, current_places, first_fingerprints
from compendium.editions.fingerprints import fingerprint, unpack
from compendium.editions.matching import with_published_ids
from compendium.editions.newcomers import Settlement, settle
from compendium.errors import InputError, TooLargeError
from compendium.files.accounting import SetAside, accounted, left_out
from compendium.files.binary import office_format, refuse_other_formats
from compendium.files.decoding import decode
from compendium.files.json_files import parse_json
from compendium.files.rich_text.web_pages import is_html, read_page
from compendium.files.rich_text.word_files import read_docx
from compendium.files.sizing import check_lines, check_text
from compendium.files.yaml_files import parse_yaml, read_yaml
from compendium.games import built_in_games
from compendium.house_rules import format as house_rules
from compendium.readers.generic.items import Findings, document_of
from compendium.readers.generic.listing import entries_in, read_lists
from compendium.readers.generic.prose import read_prose
from compendium.readers.generic.sheets import read_sheet
from compendium.readers.linking import link
from compendium.readers.qa.corrections import Corrections, correct
from compendium.readers.qa.layout import Layout
from compendium.readers.qa.leavings import kept_of, set_aside_of
from compendium.readers.qa.nesting import restore_nesting
from compendium.readers.qa.reader import is_compendium, parse, read_compendium
from compendium.records import Document, LeftOut, Source

_UNNAMED = Source("document", "Document")
_COMMENTS = r"(?:[ \t]*(?:#[^\n]*|---)?\n){0,200}"
_MAY_BE_YAML = re.compile(
    _COMMENTS + r"""(?:- +)?["']?(?:[\w -]{1,40}|.{1,300}\?)["']?:\s|[-\s]{0,200}[\[{]"""
)
_MUST_BE_YAML = re.compile(
    _COMMENTS
    + r"(?:- +(?:q|question)|format|rulings|faq|house_rules):\s|[-\s]{0,200}(?!\[\[[^\W\d]|\{\{\w)"
    + r"(?:\[\s{0,200}[\[{]|\{)"
)
_MAY_BE_JSON = re.compile(r'\s*(?:\[\s*[\[{]|\{\s*")')
_ESCAPE = re.compile(r"\\(?:u[0-9a-fA-F]{4}|x[0-9a-fA-F]{2}|U000[0-9a-fA-F]{5}|[nrt\\])")
_MARKS = "labels, numbering, markup, comments and repeated headings"
_OTHER_FIELDS = "other keys, comments and values"
_HOUSE_RULES = re.compile(rf"^{house_rules.KEY}:", re.M)


class FileText(NamedTuple):
    text: str
    left_out: tuple[LeftOut, ...] = ()


def text_of(data: bytes, progress: Callable[[int, int], None] = lambda done, total: None) -> str:
    return file_text(data, progress).text


def file_text(data: bytes, progress: Callable[[int, int], None]) -> FileText:
    if len(data) > limits.FILE_BYTES:
        raise TooLargeError(f"A file can have {limits.FILE_MEGABYTES} MB at most.")
    text, set_aside = _text_and_rest(data, progress)
    return FileText(text, left_out(set_aside))


def _text_and_rest(data: bytes, progress: Callable[[int, int], None]) -> tuple[str, SetAside]:
    if data[:1024].lstrip().startswith(b"%PDF-"):
        from compendium.files.pdf import read_pdf

        text, furniture = read_pdf(data, progress)
        return decode(text.encode()), {"page headers, footers and numbers": furniture}
    if office_format(data) == "docx":
        return read_docx(data)
    refuse_other_formats(data)
    check_lines(data.count(b"\n"))
    text = decode(data)
    return read_page(text) if is_html(text) else (text, {})


def holds_house_rules(text: str) -> bool:
    return bool(_HOUSE_RULES.search(text))


def read_document(
    text: str, game: str, source: Source = _UNNAMED, newcomers: Mapping[str, str] | None = None
) -> Document:
    """`source` names a document that does not name itself, as a game's compendium does.

    `newcomers` has the fingerprints of the ids that later editions have added.
    """
    check_text(text)
    folder = built_in_games().get(game)
    if folder and (document := _compendium(text, folder, newcomers or {})):
        return replace(document, source=replace(document.source, authority=source.authority))
    listing = _listing(text)
    found = listing or read_sheet(text) or read_prose(text)
    limits.check_entries(len(found.items))
    if not found.items:
        raise InputError(
            "The file is not recognised: it has no numbered entries, no questions with answers, "
            "and no sections under headings. "
            "A table needs the columns `question` and `answer`, and a row that fills both."
        )
    if listing:
        text = _ESCAPE.sub(lambda escape: escape[0].encode().decode("unicode_escape"), text)
    rest = accounted(text, found.kept(), found.set_aside, _OTHER_FIELDS if listing else _MARKS)
    return replace(document_of(found, source, with_topics=folder is None), left_out=rest)


def read_edition(text: str, folder: Path) -> Document | None:
    """A game's compendium under the ids as printed, if that is what the text is."""
    outline = parse(text, read_yaml(folder / "layout.yaml", Layout))
    limits.check_entries(sum(1 + len(section.entries) for section in outline.sections))
    if not is_compendium(outline):
        return None
    restore_nesting(outline, published_fingerprints(folder).values())
    edition = read_compendium(outline)
    rest = accounted(text, kept_of(edition, outline), set_aside_of(text, outline), _MARKS)
    return replace(edition, left_out=rest)


def published_fingerprints(folder: Path) -> dict[str, str]:
    return current_fingerprints(folder) | first_fingerprints(folder)


def settled_ids(folder: Path, newcomers: Mapping[str, str]) -> Settlement:
    year = read_yaml(folder / "layout.yaml", Layout).current_edition[:4]
    return settle(newcomers, first_fingerprints(folder) | current_fingerprints(folder), year)


def finished(edition: Document, folder: Path) -> Document:
    kinds = load_kinds(folder)
    edition = replace(edition, subjects=tuple(with_role(s, kinds) for s in edition.subjects))
    misprints = (
        Corrections() if edition.is_recent else read_yaml(folder / "corrections.yaml", Corrections)
    )
    return link(correct(edition, misprints))


def _compendium(text: str, folder: Path, newcomers: Mapping[str, str]) -> Document | None:
    edition = read_edition(text, folder)
    if edition is None:
        return None
    date = read_yaml(folder / "layout.yaml", Layout).current_edition
    first, current = first_fingerprints(folder), current_fingerprints(folder)
    printed = edition.source.edition
    is_recent = (
        printed >= date
        if printed
        else _known_entries(edition, current) > _known_entries(edition, first)
    )
    settled = settled_ids(folder, newcomers)
    known = first | current if is_recent else current | first
    known = {settled.renamed(id_): text for id_, text in known.items()} | settled.strangers
    places = current_places(folder) if printed == date else {}
    places = {place: settled.renamed(id_) for place, id_ in places.items()}
    identified = with_published_ids(edition, known, places)
    return finished(replace(identified, is_recent=is_recent), folder)


def _known_entries(edition: Document, prints: Mapping[str, str]) -> int:
    """How many of its entries are word for word among these."""
    digests = {unpack(text).digest for text in prints.values()}
    return sum(unpack(fingerprint(ruling)).digest in digests for ruling in edition.rulings)


def _listing(text: str) -> Findings | None:
    if not _MAY_BE_YAML.match(text):
        return None
    try:
        content = _parsed(text)
    except InputError as error:
        # Prose may well start with "Credits: …", and need not be sound YAML.
        if isinstance(error, TooLargeError) or _MUST_BE_YAML.match(text):
            raise
        return None
    is_ours = isinstance(content, dict) and "format" in content
    if is_ours and str(content["format"]) != "1":
        raise InputError("The file is not in format 1. Is this program out of date?")
    return read_lists(content, is_ours) if entries_in(content) else None


def _parsed(text: str) -> Any:
    if not _MAY_BE_JSON.match(text):
        return parse_yaml(text, "YAML", as_typed=True)
    try:
        return parse_json(text)
    except TooLargeError:
        raise
    except InputError as error:
        try:  # YAML can be written in brackets too, and forgives a last comma.
            return parse_yaml(text, "YAML", as_typed=True)
        except InputError:
            raise error from None
