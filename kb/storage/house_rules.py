"""A game's house rules, as kept on disk."""

from collections.abc import Mapping
from pathlib import Path

from compendium.errors import ConflictError, InputError
from compendium.files.decoding import check_rewritable, decode
from compendium.house_rules.format import EMPTY, read_house_rules
from compendium.house_rules.splicing import with_rules
from compendium.records import HouseRule
from kb.storage.atomic import editing, read_stored, stamp, write_atomically


class HouseStore:
    def __init__(self, folder: Path) -> None:
        self.path = folder / "house-rules.yaml"

    def stamp(self) -> object:
        return stamp(self.path)

    def text(self) -> str:
        return self._text(self._data())

    def _data(self) -> bytes:
        """A link that leads nowhere, as into a folder that is not mounted, is no empty file."""
        return read_stored(self.path) if self.stamp() or self.path.is_symlink() else b""

    def check_encoding(self) -> None:
        check_rewritable(self._data(), str(self.path))

    def _text(self, data: bytes) -> str:
        try:
            return decode(data) if data.strip() else EMPTY
        except InputError as error:
            raise InputError(f"{self.path}, line 1: {error.message}") from error

    def rules(self) -> list[HouseRule]:
        return read_house_rules(self.text(), str(self.path))

    def change(self, changes: Mapping[str, HouseRule | None], expected: Mapping[str, str]) -> None:
        """Set or remove rules by target. `expected` has the texts that the editor last saw.

        A change that has been made already, as by a double tap, is no conflict.
        """
        with editing(self.path.parent):
            data = self._data()
            text = self._text(data)
            check_rewritable(data, str(self.path))
            try:
                current = {
                    rule.target: rule.text for rule in read_house_rules(text, str(self.path))
                }
            except InputError as error:
                raise ConflictError(f"Mend the file first. {error.message}") from error
            for target, seen in expected.items():
                wanted = rule.text if (rule := changes.get(target)) else ""
                if current.get(target, "").split() not in (seen.split(), wanted.split()):
                    now = (
                        f"It now reads: “{current[target]}”" if target in current else "It is gone."
                    )
                    raise ConflictError(f"Someone has changed this house rule meanwhile. {now}")
            write_atomically(self.path, with_rules(text, changes, str(self.path)).encode())
