"""The games that ship with the product: each is a folder of YAML beside this file."""

from pathlib import Path

from compendium.words import slugify

DEFAULT_GAME = "mage-knight"
_HERE = Path(__file__).parent


def built_in_games() -> dict[str, Path]:
    folders = (layout.parent for layout in _HERE.glob("*/layout.yaml"))
    return {folder.name.replace("_", "-"): folder for folder in folders}


def slug_of_game(name: str) -> str:
    """A path, or what is no name at all, is left as it is, for the library to refuse."""
    is_name = name.isprintable() and not {"/", "\\"} & set(name)
    return (is_name and slugify(name)) or name


def shipped_vectors(game: str) -> Path | None:
    folder = built_in_games().get(game)
    return folder / "vectors.msgpack" if folder else None
