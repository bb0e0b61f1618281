"""Give an uploaded file a source name that takes no other document's place."""

from collections.abc import Iterator, Sequence
from itertools import count, pairwise
from pathlib import PureWindowsPath
from typing import NamedTuple

from compendium.errors import StorageError
from compendium.games import DEFAULT_GAME
from compendium.reading import read_document
from compendium.records import Authority, Document, Ruling, Source
from compendium.words import slugify, title_case, words
from kb.catalog.house_layer import HOUSE
from kb.catalog.layers import Layers
from kb.catalog.merging import Catalog
from kb.storage.sources import Manifest, StoredSource

_LONGEST_NAME = 40
_SAME_DOCUMENT = 0.5
"""A file that has this share of the wording of its stored namesake is a new version of it."""


class Upload(NamedTuple):
    data: bytes
    file_name: str
    game: str = DEFAULT_GAME
    authority: Authority = "community"


def read_under_a_free_name(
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
    name = title_case(slug.replace("-", " "))
    yield Source(slug, name, authority=upload.authority)
    for copy in count(2):
        yield Source(f"{slug}-{copy}", f"{name} {copy}", authority=upload.authority)
