import shutil
import subprocess
import sys
from urllib.parse import quote

import pytest
from click.testing import CliRunner

from compendium import limits
from kb.importing import Upload, import_file
from kb.manage.house_editing import set_house_rule
from kb.settings import Settings
from mkrules.cli.main import main
from mkrules.web.factory import create_app

MARKUP = '<img src=x onerror=alert(1)>"><script>alert(1)</script>'
HOSTILE = f"{MARKUP} [link](javascript:alert(1)) \x1b]0;title\x07\x1b[2J \x9b31m [bold red]x[/]"


@pytest.fixture
def tainted(library, sample_file):
    text = sample_file.read_text("utf-8").replace("Depth*—", f"{MARKUP}*—{HOSTILE} ")
    text = text.replace("\nGlow\n", "\nGlow <Script>\n").replace(
        "under *Glow*", "under *Glow <Script>*"
    )
    import_file(library, Upload(text.encode(), f"{MARKUP}.txt"))
    set_house_rule(library, "mage-knight", "wading-s1", HOSTILE)
    return library


def test_markup_stays_text_on_every_page(tainted):
    client = create_app(tainted.settings).test_client()
    hostile = quote(HOSTILE, safe="")
    for address in [
        *(
            f"/{page}{hostile}"
            for page in ("?q=", "search?q=", "sheet?with=", "?game=", "subjects?hero=")
        ),
        *(
            "/rulings/wading-s1",
            "/rulings/wading-q2/chain",
            "/path?from=wading-q2&to=glow-script-s1",
        ),
        *(
            "/subjects/glow-script",
            "/subjects/wading",
            "/house-rules",
            "/sources",
            "/search?q=onerror",
        ),
    ]:
        reply = client.get(address)
        body = reply.text.partition("<body")[2].lower()
        assert "&lt;" in body or "&gt;" in body, address
        assert not any(bad in body for bad in ("<script", "<img src=x", '="javascript:')), address
        assert "default-src 'none'" in reply.headers["Content-Security-Policy"]


def test_escapes_never_reach_the_terminal(tainted):
    for arguments in (
        ["show", "wading-s1"],
        ["ask", HOSTILE],
        ["show", HOSTILE],
        ["house", "list"],
        ["check"],
    ):
        printed = CliRunner().invoke(main, arguments, color=True).output
        assert printed and not set(printed) & set("\x1b\x07\x9b"), arguments
    assert "[bold red]x[/]" in CliRunner().invoke(main, ["show", "wading-s1"]).output


@pytest.mark.parametrize(
    "game", ["../outside", "/tmp/outside", "..", "a/b", "a\\b", "x" * 61, "a\n"]
)
def test_a_game_slug_cannot_leave_the_data_folder(home, sample_file, game):
    before = sorted(home.parent.glob("*")), sorted(home.rglob("*"))
    result = CliRunner().invoke(main, ["import", str(sample_file), "--game", game])
    assert result.exit_code == 1 and "cannot name a game" in result.stderr
    assert (sorted(home.parent.glob("*")), sorted(home.rglob("*"))) == before


def test_an_upload_past_the_limit_is_refused_unread(library):
    app = create_app(library.settings)
    reply = app.test_client().post(
        "/api/v1/sources?name=big.txt",
        headers={"Authorization": f"Bearer {app.config['TABLE_KEY']}"},
        environ_overrides={"CONTENT_LENGTH": str(2 * limits.FILE_BYTES)},
    )
    assert reply.status_code == 413 and "50 MB" in reply.json["error"]["message"]


@pytest.mark.skipif(sys.platform != "linux", reason="needs ulimit")
def test_a_huge_file_is_refused_under_a_memory_cap(home, tmp_path):
    with (tmp_path / "huge.txt").open("wb") as file:
        file.truncate(3 * 1024**3)
    capped = ["sh", "-c", 'ulimit -v 1048576 && exec "$@"', "sh", sys.executable, "-m", "mkrules"]
    done = subprocess.run([*capped, "import", file.name], capture_output=True, text=True)
    assert (
        done.returncode == 1 and "50 MB at most" in done.stderr and "Traceback" not in done.stderr
    )


def test_a_public_host_withholds_imported_text(imported_library, tmp_path):
    home = shutil.copytree(imported_library.settings.home, tmp_path / "home")
    settings = Settings(home, semantic=False, imported_text=False, allowed_hosts=("club.example",))
    client = create_app(settings).test_client()
    ruling = client.get("/api/v1/rulings/combat-q8", headers={"Host": "club.example"}).json
    assert ruling["summary"] and (ruling["text"], ruling["original"]) == (None, None)
    assert client.get("/api/v1/search?q=meowing").json["total"] == 0
    assert client.get("/rulings/overview-n1").status_code == 404
