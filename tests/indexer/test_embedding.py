"""The real hub client and runtime, in new processes, with a scratch cache and a loopback hub."""

import hashlib
import os
import subprocess
import sys
import threading
import tomllib
from pathlib import Path

import pytest
from huggingface_hub import try_to_load_from_cache
from packaging.requirements import Requirement
from werkzeug import Request, Response
from werkzeug.serving import make_server

from indexer.embedding import MODEL, REVISION
from kb.indexes import semantic
from kb.storage.cache import Cache

ROOT = Path(__file__).parents[2]
WEIGHTS, VOCABULARY = FILES = ("onnx/model_quantized.onnx", "tokenizer.json")
ENCODE = "from indexer.embedding import Encoder; print(Encoder().encode('a wound').tolist())"


@pytest.fixture(scope="module")
def model():
    model = semantic.Model(enabled=True)
    if model.encoder() is None:
        pytest.skip(model.why_off)
    return model


class Hub:
    """Serves the pinned revision alone, to clients that share a scratch cache."""

    def __init__(self, folder):
        self.folder, self.files, self.requests = folder, {}, []
        self.server = make_server("127.0.0.1", 0, Request.application(self.reply), threaded=True)

    def reply(self, request):
        self.requests.append(request)
        body = self.files.get(request.path.removeprefix(f"/{MODEL}/resolve/{REVISION}/"))
        if body is None:
            return Response(status=404)
        etag = hashlib.sha256(body).hexdigest()
        return Response(body, headers={"X-Repo-Commit": REVISION, "ETag": etag})

    def run(self, code=ENCODE, **variables):
        self.requests.clear()
        env = {k: v for k, v in os.environ.items() if not k.startswith(("HF_", "ORT_"))}
        env |= {"HF_HOME": str(self.folder), "HF_ENDPOINT": f"http://127.0.0.1:{self.server.port}"}
        return subprocess.run(
            [sys.executable, "-c", code],
            env=env | {"NO_PROXY": "127.0.0.1"} | variables,
            cwd=ROOT,
            capture_output=True,
            text=True,
            timeout=120,
        )

    def downloads(self):
        gets = (request for request in self.requests if request.method == "GET")
        return [request.path.rpartition(f"{REVISION}/")[2] for request in gets]

    def cached(self, name):
        return Path(try_to_load_from_cache(MODEL, name, self.folder / "hub", REVISION))


@pytest.fixture
def empty_hub(tmp_path):
    hub = Hub(tmp_path)
    threading.Thread(target=hub.server.serve_forever, args=[0.01], daemon=True).start()
    yield hub
    hub.server.shutdown()


@pytest.fixture
def hub(model, empty_hub):
    for name in FILES:
        path = try_to_load_from_cache(MODEL, name, revision=REVISION)
        empty_hub.files[name] = Path(path).read_bytes()
    return empty_hub


def test_the_pinned_revision_is_fetched_once_and_anonymously(hub):
    first = hub.run(HF_TOKEN="made-up")
    assert first.returncode == 0, first.stderr
    assert hub.downloads() == list(FILES)
    assert not any("Authorization" in request.headers for request in hub.requests)
    assert hub.run().stdout == first.stdout
    assert hub.requests == []


def test_telemetry_is_off_before_either_library_loads(hub):
    watch = """
import os, sys
switches = {"onnxruntime": "ORT_DISABLE_TELEMETRY", "huggingface_hub": "HF_HUB_DISABLE_TELEMETRY"}
def watch(event, arguments):
    if event == "import" and arguments[0] in switches:
        if os.environ.get(switches.pop(arguments[0])) != "1":
            sys.exit(f"{arguments[0]} would report")
sys.addaudithook(watch)
"""
    done = hub.run(f"{watch}{ENCODE}; assert not switches")
    assert done.returncode == 0, done.stderr


def test_damaged_files_are_fetched_again(hub):
    sound = hub.run().stdout
    weights = bytearray(hub.files[WEIGHTS])
    weights[len(weights) // 2] ^= 1
    for name, damaged in ((WEIGHTS, weights), (VOCABULARY, hub.files[VOCABULARY][:1000])):
        hub.cached(name).write_bytes(damaged)
        done = hub.run()
        assert (done.returncode, done.stdout) == (0, sound)
        assert hub.downloads() == [name]
        assert hub.cached(name).read_bytes() == hub.files[name]


def test_a_damaged_download_is_refused(empty_hub):
    pytest.importorskip("onnxruntime", reason="the language model cannot run here")
    empty_hub.files[WEIGHTS] = b"<html>Sign in to this network</html>"
    assert f"ModelUnavailableError: {WEIGHTS} arrived damaged" in empty_hub.run().stderr


def test_vectors_of_another_revision_are_not_reused(model, game, tmp_path, monkeypatch):
    def texts_encoded():
        steps = []
        meaning = semantic.Meaning(model, [game.rulings["mana-s6"]], Cache(tmp_path))
        meaning.warm_up(lambda done, total: steps.append(total))
        return max(steps, default=0)

    everything = texts_encoded()
    assert everything > 0
    assert texts_encoded() == 0
    monkeypatch.setattr(semantic, "REVISION", "another")
    assert texts_encoded() == everything


def test_without_the_runtime_it_answers_by_words_and_fetches_nothing(empty_hub, home):
    done = empty_hub.run(
        "import runpy, sys; sys.modules['onnxruntime'] = None; "
        "sys.argv[1:] = ['ask', 'is black mana wild at all']; runpy.run_module('mkrules', "
        "run_name='__main__')",
        MKRULES_SEMANTIC="on",
    )
    assert done.returncode == 0, done.stderr
    assert "onnxruntime is not installed" in " ".join(done.stderr.split())
    assert "Easily Forgotten Rules N7" in done.stdout
    assert empty_hub.requests == []


@pytest.mark.parametrize(
    ("system", "machine", "release", "python", "has_wheel"),
    [
        ("linux", "x86_64", "5.19.0-46-generic", "3.11", True),
        ("linux", "aarch64", "6.6.20+rpt-rpi-v8", "3.14", True),
        ("linux", "armv7l", "6.6.20+rpt-rpi-v7", "3.11", False),
        ("linux", "x86_64", "6.8.0", "3.15", False),
        ("win32", "AMD64", "11", "3.14", True),
        ("win32", "ARM64", "11", "3.11", True),
        ("darwin", "x86_64", "24.6.0", "3.13", True),
        ("darwin", "x86_64", "24.6.0", "3.14", False),
        ("darwin", "x86_64", "21.6.0", "3.11", False),
        ("darwin", "arm64", "22.6.0", "3.13", True),
        ("darwin", "arm64", "22.6.0", "3.14", False),
        ("darwin", "arm64", "23.0.0", "3.14", True),
    ],
)
def test_the_runtime_is_required_only_where_it_has_a_wheel(
    system, machine, release, python, has_wheel
):
    platform = {
        "sys_platform": system,
        "platform_machine": machine,
        "platform_release": release,
        "python_version": python,
    }
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    required = {
        requirement.name
        for requirement in map(Requirement, project["dependencies"])
        if not requirement.marker or requirement.marker.evaluate(platform)
    }
    assert ("onnxruntime" in required) == has_wheel
