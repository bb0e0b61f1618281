"""Keep every released module importable by the path that it was released under."""

import sys
from collections.abc import Callable, Sequence
from importlib import import_module
from importlib.machinery import ModuleSpec
from importlib.util import find_spec
from types import ModuleType
from typing import Any

MOVED: dict[str, tuple[str, ...]] = {
    "compendium.built_in": ("compendium.built_in.loading",),
    "compendium.decoding": ("compendium.files.decoding",),
    "compendium.editions": ("compendium.editions.matching",),
    "compendium.fingerprints": ("compendium.editions.fingerprints",),
    "compendium.generic": ("compendium.readers.generic",),
    "compendium.generic.headings": ("compendium.readers.generic.headings",),
    "compendium.generic.items": ("compendium.readers.generic.items",),
    "compendium.generic.listing": ("compendium.readers.generic.listing",),
    "compendium.generic.markup": ("compendium.readers.generic.markup",),
    "compendium.generic.prose": ("compendium.readers.generic.prose",),
    "compendium.house_rules": ("compendium.house_rules.format",),
    "compendium.house_splicing": ("compendium.house_rules.splicing",),
    "compendium.linking": ("compendium.readers.linking",),
    "compendium.lore": ("compendium.records.profile",),
    "compendium.paragraphs": ("compendium.files.paragraphs",),
    "compendium.pdf": ("compendium.files.pdf",),
    "compendium.qa": ("compendium.readers.qa",),
    "compendium.qa.citations": ("compendium.readers.qa.references.citations",),
    "compendium.qa.corrections": ("compendium.readers.qa.corrections",),
    "compendium.qa.directory": ("compendium.readers.qa.references.directory",),
    "compendium.qa.entry": ("compendium.readers.qa.entry",),
    "compendium.qa.layout": ("compendium.readers.qa.layout",),
    "compendium.qa.lists": ("compendium.readers.qa.references.lists",),
    "compendium.qa.markup": ("compendium.readers.qa.markup",),
    "compendium.qa.outline": ("compendium.readers.qa.outline",),
    "compendium.qa.reader": ("compendium.readers.qa.reader",),
    "compendium.qa.rules": ("compendium.readers.qa.line_rules",),
    "compendium.qa.sentences": ("compendium.readers.qa.references.sentences",),
    "compendium.qa.shapes": ("compendium.readers.qa.shapes",),
    "compendium.qa.subjects": ("compendium.readers.qa.subjects",),
    "compendium.restatements": ("compendium.built_in.restatements",),
    "compendium.spelling": ("compendium.words",),
    "compendium.validation": ("compendium.built_in.validation",),
    "compendium.yaml_files": ("compendium.files.yaml_files",),
    "compendium.yaml_guard": ("compendium.files.yaml_guard",),
    "kb.answer": ("kb.answers.answer", "kb.inference.steps", "kb.questions.reader"),
    "kb.browsing": ("kb.answers.browsing",),
    "kb.by_citation": ("kb.answers.by_citation",),
    "kb.by_names": ("kb.answers.by_names",),
    "kb.by_ranking": ("kb.answers.ranking.by_ranking",),
    "kb.cache": ("kb.storage.cache",),
    "kb.catalog": ("kb.catalog.merging",),
    "kb.changes": ("kb.manage.edition_report",),
    "kb.checking": ("kb.manage.checking",),
    "kb.confidence": ("kb.answers.ranking.confidence",),
    "kb.english": ("kb.language.english",),
    "kb.evidence": ("kb.answers.ranking.evidence",),
    "kb.exporting": ("kb.manage.exporting",),
    "kb.facets": ("kb.inference.facets",),
    "kb.files": ("kb.storage.atomic",),
    "kb.focus": ("kb.answers.point",),
    "kb.graph": ("kb.indexes.graph",),
    "kb.house": ("kb.storage.house_rules", "kb.catalog.house_layer"),
    "kb.house_editing": ("kb.manage.house_editing",),
    "kb.inference": ("kb.inference.reasoner", "mkrules.retired"),
    "kb.layers": ("kb.catalog.layers",),
    "kb.meaning": ("kb.indexes.semantic",),
    "kb.mentions": ("kb.language.mentions",),
    "kb.names": ("kb.language.names",),
    "kb.pairs": ("kb.answers.pairs",),
    "kb.question": ("kb.questions.reader",),
    "kb.results": ("kb.answers.results",),
    "kb.search": ("kb.indexes.words", "kb.indexes.passages"),
    "kb.sheet": ("kb.answers.tonight.sheet",),
    "kb.speller": ("kb.language.speller",),
    "kb.store": ("kb.storage.sources",),
    "kb.table_key": ("kb.storage.table_key",),
    "kb.ties": ("kb.indexes.subject_masks",),
    "mkrules.access": ("mkrules.web.access",),
    "mkrules.addresses": ("mkrules.presenting.addresses",),
    "mkrules.api": ("mkrules.web.api",),
    "mkrules.api.managing": ("mkrules.web.api.managing",),
    "mkrules.api.reading": ("mkrules.web.api.reading",),
    "mkrules.api.routing": ("mkrules.web.api.routing",),
    "mkrules.api.schemas": ("mkrules.web.api.schemas",),
    "mkrules.cli.house": ("mkrules.cli.commands.house", "mkrules.cli.commands.key"),
    "mkrules.cli.looking_up": ("mkrules.cli.commands.ask", "mkrules.cli.commands.show"),
    "mkrules.cli.serving": ("mkrules.cli.commands.serve",),
    "mkrules.cli.sources": (
        "mkrules.cli.commands.import_",
        "mkrules.cli.commands.sources",
        "mkrules.cli.commands.check",
        "mkrules.cli.commands.export",
    ),
    "mkrules.context": ("mkrules.web.context",),
    "mkrules.errors": ("mkrules.web.errors",),
    "mkrules.headers": ("mkrules.web.headers",),
    "mkrules.pages": ("mkrules.web.pages",),
    "mkrules.pages.answers": ("mkrules.web.pages.answers",),
    "mkrules.pages.browsing": ("mkrules.web.pages.browsing",),
    "mkrules.pages.diagram": ("mkrules.presenting.diagram",),
    "mkrules.pages.helpers": ("mkrules.web.pages.helpers",),
    "mkrules.pages.hosting": ("mkrules.web.pages.hosting",),
    "mkrules.pages.managing": ("mkrules.web.pages.managing", "mkrules.web.pages.house_rules"),
    "mkrules.pages.prose": ("mkrules.presenting.markdown",),
    "mkrules.pages.references": ("mkrules.web.pages.references",),
    "mkrules.paging": ("mkrules.web.paging",),
    "mkrules.parameters": ("mkrules.web.parameters",),
    "mkrules.payloads": ("mkrules.presenting.payloads",),
    "mkrules.web": ("mkrules.web.factory",),
    "mkrules.wording": ("mkrules.presenting.wording",),
}
"""Each old path, and the modules that now hold what it had."""


def names_of(old: str) -> Callable[[str], Any]:
    """The `__getattr__` of an old path. A package that took an old module's name sets it too."""

    def find(name: str) -> Any:
        if name == "__all__":
            held = (name for new in MOVED[old] for name in vars(import_module(new)))
            return [name for name in held if not name.startswith("_")]
        # `from package import module` asks here first, and must not set off other imports.
        if not name.startswith("__") and not find_spec(f"{old}.{name}"):
            for module in map(import_module, MOVED[old]):
                if hasattr(module, name):
                    return getattr(module, name)
        raise AttributeError(f"module {old!r} has no attribute {name!r}")

    return find


class _OldPaths:
    """Asked last, so only for a path that has no file."""

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        loader: Any = self
        return ModuleSpec(name, loader, is_package=True) if name in MOVED else None

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        vars(module)["__getattr__"] = names_of(module.__name__)


sys.meta_path.append(_OldPaths())
