"""The faces over `kb`: pages, the JSON API, the command line, and the Python interface below."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

import mkrules_moved  # noqa: F401  Importing it makes the old paths work.

if TYPE_CHECKING:
    from compendium.errors import InputError
    from kb.asking import ask, interaction
    from kb.importing import Upload, import_file
    from kb.library import Library
    from kb.settings import Settings
    from mkrules.web.factory import create_app

__all__ = [
    "InputError",
    "Library",
    "Settings",
    "Upload",
    "ask",
    "create_app",
    "import_file",
    "interaction",
]

_MODULES = {
    "InputError": "compendium.errors",
    "Library": "kb.library",
    "Settings": "kb.settings",
    "Upload": "kb.importing",
    "ask": "kb.asking",
    "create_app": "mkrules.web.factory",
    "import_file": "kb.importing",
    "interaction": "kb.asking",
}


def __getattr__(name: str) -> Any:
    """Each name is loaded at its first use, so that `mkrules --help` stays quick."""
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_MODULES[name]), name)
