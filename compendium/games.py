"""The games that ship with the product: each is a folder of YAML beside this file."""

from pathlib import Path

DEFAULT_GAME = "mage-knight"
_HERE = Path(__file__).parent


def built_in_games() -> dict[str, Path]:
    folders = (layout.parent for layout in _HERE.glob("*/layout.yaml"))
    return {folder.name.replace("_", "-"): folder for folder in folders}


def shipped_vectors(game: str) -> Path | None:
    folder = built_in_games().get(game)
    return folder / "vectors.msgpack" if folder else None
