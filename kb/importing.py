"""Import a file into the library, or remove one, and say what changed."""

from datetime import date
from pathlib import PureWindowsPath

from compendium.errors import InputError
from compendium.games import slug_of_game
from compendium.reading import FileText, file_text, holds_house_rules, published_fingerprints
from compendium.words import counted
from indexer.vectors import Progress
from kb.library import Library
from kb.manage.checking import check_document
from kb.manage.edition_report import changes_in
from kb.manage.house_editing import adopt_house_rules
from kb.manage.source_naming import Upload, read_under_a_free_name
from kb.storage.sources import StoredSource, sha256

__all__ = ["Upload", "import_file", "remove_source"]


def import_file(
    library: Library, upload: Upload, progress: Progress = lambda *_: None
) -> list[str]:
    """Returns a report, as lines. A refused file changes nothing.

    The game may be named as people type it, and a new game keeps that name.
    """
    name = "".join(filter(str.isprintable, PureWindowsPath(upload.file_name).name))[-200:]
    game_name = "" if upload.game.islower() else " ".join(upload.game.split())[:80]
    upload = upload._replace(file_name=name or "document", game=slug_of_game(upload.game))
    try:
        library.store(upload.game)
        read = file_text(upload.data, progress)
        if holds_house_rules(read.text):
            return adopt_house_rules(library, upload.game, read.text, upload.file_name)
        while (report := _try_to_import(library, upload, read, game_name)) is None:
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


def _try_to_import(
    library: Library, upload: Upload, read: FileText, game_name: str
) -> list[str] | None:
    store, layers, checksum = (
        library.store(upload.game),
        library.layers(upload.game),
        sha256(upload.data),
    )
    manifest = store.manifest()
    built_in = layers.built_in_beside(manifest)
    same = next((stored for stored in manifest.sources if stored.sha256 == checksum), None)
    if same and same.source.authority == upload.authority and store.has_intact(same):
        rulings = counted(layers.recounted(same, manifest).rulings, "ruling")
        return [f"{upload.file_name} is already imported, with {rulings}."]
    document = read_under_a_free_name(read.text, upload, same, manifest, layers, built_in)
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
        if ruling.original
        and ruling.original.fingerprint
        and ruling.id not in known
        and ruling.id not in built_in.rulings
    }
    with store.unchanged_since(manifest) as unchanged:
        if not unchanged:
            return None
        if upload.game not in library.games():
            store.name_game(game_name)
        layers.keep(stored, document)
        store.add(manifest, stored, upload.data, newcomers)
        layers.forget_all_but(store.manifest().sources)
    replaced = f", in place of {earlier.file_name}" if earlier else ""
    report = check_document(document)
    astray = len(report.problems) - bool(document.missing)
    return [
        f"Imported {report.title} into {library.name_of(upload.game)}{replaced}.",
        report.counts[0],
        *changes_in(document, built_in),
        *([document.missing] if document.missing else []),
        *(
            f"Left out: {counted(part.words, 'word')} of {part.reason}, such as “{part.sample}”."
            for part in (*read.left_out, *document.left_out)
        ),
        *([f"{counted(astray, 'reference')} in it could not be followed."] if astray else []),
    ]
