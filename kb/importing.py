"""Import a file into the library, or remove one, and say what changed."""

from collections.abc import Iterator, Sequence
from datetime import date
from itertools import count, pairwise
from pathlib import PureWindowsPath
from typing import NamedTuple

from compendium.errors import InputError, StorageError
from compendium.games import DEFAULT_GAME
from compendium.reading import holds_house_rules, published_fingerprints, read_document, text_of
from compendium.records import Authority, Document, Ruling, Source
from compendium.words import slugify, title_case, words
from indexer.vectors import Progress
from kb.catalog.layers import Layers
from kb.catalog.merging import Catalog
from kb.library import Library
from kb.manage.checking import check_document
from kb.manage.edition_report import changes_in
from kb.manage.house_editing import adopt_house_rules
from kb.storage.house_rules import HOUSE
from kb.storage.sources import Manifest, StoredSource, sha256

_LONGEST_NAME = 40
_SAME_DOCUMENT = 0.5
"""A file that has this share of the wording of its stored namesake is a new version of it."""


class Upload(NamedTuple):
    data: bytes
    file_name: str
    game: str = DEFAULT_GAME
    authority: Authority = "community"


def import_file(
    library: Library, upload: Upload, progress: Progress = lambda *_: None
) -> list[str]:
    """Returns a report, as lines. A refused file changes nothing."""
    name = "".join(filter(str.isprintable, PureWindowsPath(upload.file_name).name))[-200:]
    upload = upload._replace(file_name=name or "document")
    try:
        library.store(upload.game)
        text = text_of(upload.data, progress)
        if holds_house_rules(text):
            return adopt_house_rules(library, upload.game, text, upload.file_name)
        while (report := _try_to_import(library, upload, text)) is None:
            continue  # Another import came first, and may have taken the slug or an id.
    except InputError as error:
        raise type(error)(f"{upload.file_name} was not imported. {error.message}") from error
    library.current(upload.game)  # Builds the index now, so that no question has to wait for it.
    return report


def remove_source(library: Library, game: str, slug: str) -> None:
    """House rules on its rulings are kept, and come back if it is imported again."""
    library.store(game).remove(slug)
    if game in library.games():
        library.layers(game).forget_all_but(library.store(game).manifest().sources)
        library.current(game)
    else:
        library.layers(game).forget_everything()


def _try_to_import(library: Library, upload: Upload, text: str) -> list[str] | None:
    store, layers, checksum = (
        library.store(upload.game),
        library.layers(upload.game),
        sha256(upload.data),
    )
    manifest, built_in = store.manifest(), layers.built_in()
    same = next((stored for stored in manifest.sources if stored.sha256 == checksum), None)
    if same and same.source.authority == upload.authority and store.has_intact(same):
        return [f"{upload.file_name} is already imported. Nothing changed."]
    document = _read(text, upload, same, manifest, layers, built_in)
    source = document.source
    earlier = next((each for each in manifest.sources if each.source.slug == source.slug), None)
    if document.missing and earlier and not earlier.partial:
        raise InputError(f"{document.missing} The complete copy that is imported stays.")
    stored = StoredSource(
        source,
        upload.file_name,
        checksum,
        date.today(),
        len(document.rulings),
        bool(document.missing),
    )
    known = {
        **manifest.newcomers,
        **(published_fingerprints(layers.folder) if layers.folder else {}),
    }
    newcomers = {
        ruling.id: ruling.original.fingerprint
        for ruling in document.rulings
        if ruling.original and ruling.original.fingerprint and ruling.id not in known
    }
    with store.unchanged_since(manifest) as unchanged:
        if not unchanged:
            return None
        layers.keep(stored, document)
        store.add(manifest, stored, upload.data, newcomers)
        layers.forget_all_but(store.manifest().sources)
    replaced = f", in place of {earlier.file_name}" if earlier else ""
    report = check_document(document)
    return [
        f"Imported {report.title} into {upload.game}{replaced}.",
        *report.counts,
        *changes_in(document, built_in),
        *report.problems[:1] * bool(document.missing),
        *[f"`mkrules check` lists {len(report.problems)} problems."] * bool(report.problems),
    ]


def _read(
    text: str,
    upload: Upload,
    same: StoredSource | None,
    manifest: Manifest,
    layers: Layers,
    built_in: Catalog,
) -> Document:
    """Read under the first slug that takes no other document's place or ids."""
    stored = {each.source.slug: _rulings(layers, each, manifest) for each in manifest.sources}
    for source in _possible_sources(upload, same):
        document = read_document(text, upload.game, source, manifest.newcomers)
        if document.is_edition:
            return document
        others = (r.id for slug in stored if slug != source.slug for r in stored[slug])
        taken = {*built_in.rulings, *others}
        is_free = source.slug not in (*built_in.sources, HOUSE.slug)
        is_free &= taken.isdisjoint(ruling.id for ruling in document.rulings)
        if is_free and _may_replace(stored.get(source.slug, ()), document.rulings):
            return document
    raise AssertionError("the slugs never run out")


def _rulings(layers: Layers, stored: StoredSource, manifest: Manifest) -> Sequence[Ruling]:
    try:
        return layers.document(stored, manifest).rulings
    except StorageError:
        return ()


def _may_replace(stored: Sequence[Ruling], new: Sequence[Ruling]) -> bool:
    old = _wording(stored)
    return not old or len(old & _wording(new)) >= _SAME_DOCUMENT * len(old)


def _wording(rulings: Sequence[Ruling]) -> set[int]:
    return {
        hash(pair) for r in rulings for pair in pairwise(words(f"{r.question} {r.body[:2000]}"))
    }


def _possible_sources(upload: Upload, same: StoredSource | None) -> Iterator[Source]:
    if same:
        yield Source(same.source.slug, same.source.name, authority=upload.authority)
    slug = slugify(PureWindowsPath(upload.file_name).stem)[:_LONGEST_NAME].strip("-") or "document"
    name = title_case(slug.replace("-", " ")).replace("Faq", "FAQ")
    yield Source(slug, name, authority=upload.authority)
    for copy in count(2):
        yield Source(f"{slug}-{copy}", f"{name} {copy}", authority=upload.authority)
