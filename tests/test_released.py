"""The fixture lists each released module's public names, with their parameters (`=`: optional)."""

import inspect
import json
import subprocess
import sys
from importlib import import_module
from operator import attrgetter
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
RELEASED = json.loads((ROOT / "tests/fixtures/released-interface.json").read_text("utf-8"))


def is_optional(parameter):
    is_variadic = parameter.kind in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD)
    return is_variadic or parameter.default is not parameter.empty


@pytest.mark.parametrize("module", RELEASED)
def test_a_released_module_keeps_its_path_names_and_parameters(module):
    for name, parameters in RELEASED[module].items():
        found = attrgetter(name)(import_module(module))
        if parameters is None:
            continue
        old, now = parameters.split(), list(inspect.signature(found).parameters.values())
        assert [each.name for each in now[: len(old)]] == [each.rstrip("=") for each in old], name
        required = {each.name for each in now if not is_optional(each)}
        assert required <= set(old), name


def test_a_program_with_the_old_imports_runs(home):
    program = """
from compendium.qa import rules
from compendium.spelling import *
from kb import answer, asking, house
from kb.library import Library
from kb.settings import Settings
from mkrules.web import create_app
import mkrules.payloads

game = Library(Settings.from_environment()).game()
found = asking.ask(game, "Combat S20")
assert isinstance(found, answer.Answer) and isinstance(found.results[0], answer.Result)
print(slugify(house.HOUSE.name), mkrules.payloads.answer_payload(game, found)["results"][0]["id"])
"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, cwd=ROOT)
    assert done.stdout == "house-rules combat-s20\n", done.stderr


def test_a_name_that_was_never_released_is_not_found():
    with pytest.raises(ImportError):
        from kb.answer import Nothing  # noqa: F401
