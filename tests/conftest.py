import gc
import os
import shutil
from pathlib import Path

import pytest
from hypothesis import settings

from kb.importing import Upload, import_file
from kb.library import Library
from kb.settings import Settings
from mkrules.cli.main import OBJECTS_BETWEEN_COLLECTIONS
from mkrules.web.factory import create_app
from tests.kept import KeptHomes
from tests.serving import serving

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")

os.environ["MKRULES_SEMANTIC"] = "off"
gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)

ROOT = Path(__file__).parents[1]


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    is_excused = any(why in str(report.longrepr) for why in ("language model", "Linux and root"))
    if report.skipped and os.environ.get("MKRULES_NO_SKIPS") and not is_excused:
        report.outcome, report.longrepr = "failed", f"No test may skip here: {report.longrepr}"
    return report


@pytest.fixture(scope="session")
def shared():
    folder = ROOT / os.environ.get("MKRULES_SHARED", "../shared")
    if not folder.is_dir():
        pytest.skip("the reference material is absent: set MKRULES_SHARED to its folder")
    return folder


@pytest.fixture(scope="session")
def compendium_file(shared):
    return shared / "sources" / "mage-knight-compendium.txt"


@pytest.fixture(scope="session")
def sample_file():
    """A small compendium of our own writing, with every quirk of the real one."""
    return ROOT / "tests" / "fixtures" / "sample-compendium.txt"


@pytest.fixture(scope="session")
def kept_homes(pytestconfig, tmp_path_factory):
    cache = getattr(pytestconfig, "cache", None)  # Absent under `-p no:cacheprovider`.
    return KeptHomes(cache.mkdir("homes") if cache else tmp_path_factory.mktemp("homes"))


@pytest.fixture(scope="session")
def built_in_library(kept_homes, tmp_path_factory):
    """Nothing imported. Shared by tests, so not to be written to."""

    def fill(home):
        Library(Settings(home, semantic=False)).game()

    home = kept_homes.refreshed("built-in", fill, tmp_path_factory.mktemp("built-in"))
    return Library(Settings(home, semantic=False))


@pytest.fixture(scope="session")
def game(built_in_library):
    return built_in_library.game()


@pytest.fixture(scope="session")
def client(built_in_library):
    return create_app(built_in_library.settings).test_client()


@pytest.fixture(scope="session")
def new_home(built_in_library, tmp_path_factory):
    """Makes data folders that are empty but for a warm cache, which saves seconds a test."""

    def make():
        home = tmp_path_factory.mktemp("home")
        shutil.copytree(built_in_library.settings.home / "cache", home / "cache")
        return home

    return make


@pytest.fixture
def home(new_home, monkeypatch):
    home = new_home()
    monkeypatch.setenv("MKRULES_HOME", str(home))
    return home


@pytest.fixture
def library(home):
    return Library(Settings(home, semantic=False))


@pytest.fixture(scope="session")
def new_home_with(new_home, kept_homes, tmp_path_factory):
    """Makes data folders with a file imported."""

    def make(name, file):
        data = file.read_bytes()

        def fill(home):
            shutil.copytree(new_home(), home)
            import_file(Library(Settings(home, semantic=False)), Upload(data, file.name))

        return kept_homes.made_from(name, data, fill, tmp_path_factory.mktemp(name))

    return make


@pytest.fixture(scope="session")
def new_sample_home(sample_file, new_home_with):
    return lambda: new_home_with("sample", sample_file)


@pytest.fixture
def sample_library(new_sample_home, monkeypatch):
    home = new_sample_home()
    monkeypatch.setenv("MKRULES_HOME", str(home))
    return Library(Settings(home, semantic=False))


@pytest.fixture(scope="session")
def imported_library(compendium_file, new_home_with):
    """The real compendium imported. Shared by tests, so not to be written to."""
    home = new_home_with("imported", compendium_file)
    return Library(Settings(home, semantic=False))


@pytest.fixture(scope="session")
def imported_game(imported_library):
    return imported_library.game()


@pytest.fixture(scope="session")
def imported_client(imported_library):
    return create_app(imported_library.settings).test_client()


@pytest.fixture(scope="session")
def serve():
    return serving
