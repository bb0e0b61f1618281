"""What the environment can set."""

import os
from dataclasses import dataclass
from pathlib import Path

from platformdirs import user_data_path

from compendium.errors import InputError

_SWITCH = {"on": True, "1": True, "true": True, "off": False, "0": False, "false": False}


@dataclass(frozen=True)
class Settings:
    home: Path
    semantic: bool = True
    imported_text: bool = True
    allowed_hosts: tuple[str, ...] = ()

    @classmethod
    def from_environment(cls) -> "Settings":
        home = os.environ.get("MKRULES_HOME")
        return cls(
            home=Path(home).expanduser() if home else user_data_path("mkrules", appauthor=False),
            semantic=_switch("MKRULES_SEMANTIC"),
            imported_text=_switch("MKRULES_IMPORTED_TEXT"),
            allowed_hosts=tuple(
                os.environ.get("MKRULES_ALLOWED_HOSTS", "").replace(",", " ").split()
            ),
        )


def _switch(name: str) -> bool:
    value = os.environ.get(name, "").strip().lower() or "on"
    if value not in _SWITCH:
        raise InputError(f"{name} must be on or off, not “{value}”.")
    return _SWITCH[value]
