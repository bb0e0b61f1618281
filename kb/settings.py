"""What the environment can set."""

import os
from dataclasses import dataclass
from pathlib import Path

from platformdirs import user_data_path


@dataclass(frozen=True)
class Settings:
    home: Path

    @classmethod
    def from_environment(cls) -> "Settings":
        home = os.environ.get("MKRULES_HOME")
        return cls(Path(home).expanduser() if home else user_data_path("mkrules", appauthor=False))
