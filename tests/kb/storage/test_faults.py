import os
import shutil
import signal
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

import pytest

from compendium.errors import StorageError
from kb.asking import ask
from kb.importing import Upload, import_file
from kb.library import Library
from kb.manage.house_editing import set_house_rule
from kb.settings import Settings
from kb.storage.sources import sha256
from mkrules.web.factory import create_app

OLD, NEW = b"Q: Is the marsh wet?\nA: Old.", b"Q: Is the marsh wet?\nA: New."

# Runs the command line, and is killed just before its nth step that changes the disk.
KILLED = """
import os, signal, sys
steps = int(sys.argv.pop(1))
def count(event, arguments):
    global steps
    is_a_draft = event == "open" and ".writing-" in str(arguments[0])
    if (is_a_draft or event in ("os.rename", "os.remove")) and "games" in str(arguments[0]):
        steps -= 1
        if steps < 0:
            os.kill(os.getpid(), signal.SIGKILL)
sys.addaudithook(count)
from mkrules.cli.main import main
main()
"""


def states_after_each_kill(arguments, look):
    states = []
    for step in range(30):
        done = subprocess.run([sys.executable, "-c", KILLED, str(step), *arguments])
        states.append(look())
        if done.returncode == 0:
            return states
        assert done.returncode == -signal.SIGKILL
    raise AssertionError("it never finished")


@pytest.mark.skipif(os.name == "nt", reason="needs SIGKILL")
def test_a_kill_at_any_step_of_an_import_leaves_the_old_library_or_the_new(library, tmp_path):
    import_file(library, Upload(OLD, "faq.txt", "marsh"))
    (tmp_path / "faq.txt").write_bytes(NEW)

    def look():
        shutil.rmtree(library.settings.home / "cache" / "marsh", ignore_errors=True)
        return Library(library.settings).game("marsh").rulings["faq-is-the-marsh-wet"].body

    states = states_after_each_kill(["import", tmp_path / "faq.txt", "--game", "marsh"], look)
    assert len(states) > 4 and states[0] == "Old." and states[-1] == "New."
    assert states == sorted(states, reverse=True)


@pytest.mark.skipif(os.name == "nt", reason="needs SIGKILL")
def test_a_kill_while_a_house_rule_is_written_loses_nothing(library):
    set_house_rule(library, "mage-knight", "mana-s6", "Old.")
    house = library.house("mage-knight")
    states = states_after_each_kill(
        ["house", "set", "mana-s6", "New."], lambda: house.rules()[0].text
    )
    assert states[:2] == ["Old.", "Old."] and states[-1] == "New."


@pytest.mark.parametrize("damage", [b"", b"\x00" * 500, None])
def test_a_damaged_or_deleted_cache_is_rebuilt(library, home, damage):
    import_file(library, Upload(OLD, "faq.txt", "marsh"))
    files = list(home.glob("cache/marsh/*"))
    for file in files:
        file.unlink() if damage is None else file.write_bytes(file.read_bytes()[:40] + damage)
    assert (
        files
        and ask(Library(library.settings).game("marsh"), "wet").results[0].ruling.body == "Old."
    )


def test_a_damaged_list_of_imports_costs_only_the_imports(sample_library):
    home = sample_library.settings.home
    assert "wading-s1" in sample_library.game().rulings
    (home / "games" / "mage-knight" / "sources.yaml").write_text("format: [")
    game = sample_library.game()
    assert "sources.yaml" in game.problems[0] and "combat-s23" in game.rulings


def test_a_lost_file_costs_only_its_own_entries(library, home):
    import_file(library, Upload(OLD, "faq.txt", "marsh"))
    import_file(library, Upload(NEW, "errata.txt", "marsh"))
    (home / "games" / "marsh" / "files" / sha256(OLD)).unlink()
    shutil.rmtree(home / "cache" / "marsh")
    game = Library(library.settings).game("marsh")
    assert list(game.rulings) == ["errata-is-the-marsh-wet"]
    assert len(game.problems) == 1 and "faq.txt is missing" in game.problems[0]


def test_an_index_is_built_with_no_room_for_temporary_files(library, home, monkeypatch):
    (home / "file").write_text("")
    monkeypatch.setattr(tempfile, "tempdir", str(home / "file"))
    set_house_rule(library, "mage-knight", "mana-s6", "Geese count.")
    assert [ruling.id for ruling in library.game().find("geese")][:1] == ["mana-s6"]


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
def test_output_to_a_full_disk_is_a_message(home):
    with Path("/dev/full").open("wb") as full:
        command = [sys.executable, "-m", "mkrules", "show", "mana-s6"]
        done = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True)
    assert done.returncode and "disk is full" in done.stderr and "Traceback" not in done.stderr


def test_a_folder_that_cannot_be_written_still_serves_the_built_in_edition(tmp_path):
    # A file in the way stops root too, which permissions would not.
    (tmp_path / "file").write_text("")
    app = create_app(Settings(tmp_path / "file" / "home", semantic=False))
    assert app.test_client().get("/api/v1/ask?q=combat s23").json["status"] == "answered"
    assert app.config["TABLE_KEY"] is None
    with pytest.raises(StorageError, match="Cannot write"):
        set_house_rule(app.extensions["library"], "mage-knight", "mana-s6", "Ours.")


def test_two_servers_start_on_one_empty_folder_and_both_see_an_import(serve, tmp_path):
    with ExitStack() as stack, ThreadPoolExecutor(2) as pool:
        servers = list(pool.map(lambda _: stack.enter_context(serve(tmp_path)), range(2)))
        assert len({server.wait_for(r"key=(\S+)")[1] for server in servers}) == 1
        import_file(Library(Settings(tmp_path, semantic=False)), Upload(NEW, "faq.txt"))
        assert all(
            b"New." in server.get("api/v1/rulings/faq-is-the-marsh-wet") for server in servers
        )
