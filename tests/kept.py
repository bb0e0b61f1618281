"""Data folders that are slow to fill, shared by all workers and kept from run to run."""

import shutil
from contextlib import contextmanager

from filelock import FileLock

from kb.storage.cache import digest, package_digest


class KeptHomes:
    def __init__(self, folder):
        self._folder = folder

    def refreshed(self, name, fill, copy):
        """`fill` runs each time, and the product's own cache spares it what has not changed."""
        with self._locked(name) as home:
            fill(home)
            return shutil.copytree(home, copy, dirs_exist_ok=True)

    def made_from(self, name, data, fill, copy):
        """`fill` starts from an empty folder, whenever `data` or the code has changed."""
        key = digest([data, *map(package_digest, ("compendium", "indexer", "kb"))])
        with self._locked(name) as home:
            stamp = home.with_suffix(".key")
            if not stamp.exists() or stamp.read_bytes() != key:
                stamp.unlink(missing_ok=True)
                shutil.rmtree(home)
                fill(home)
                stamp.write_bytes(key)
            return shutil.copytree(home, copy, dirs_exist_ok=True)

    @contextmanager
    def _locked(self, name):
        with FileLock(self._folder / f"{name}.lock"):
            (self._folder / name).mkdir(exist_ok=True)
            yield self._folder / name
