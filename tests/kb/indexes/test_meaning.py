import os
import subprocess
import sys

import numpy as np
import pytest

from indexer.vectors import StoredVectors, embed_all
from kb.indexes.semantic import Meaning, Model
from kb.storage.cache import Cache


@pytest.fixture(scope="module")
def model():
    model = Model(enabled=True)
    if model.encoder() is None:
        pytest.skip(model.why_off)
    return model


def test_meaning_finds_what_words_cannot(model, game, tmp_path):
    rulings = [game.rulings[id_] for id_ in ("mana-s6", "basics-tied-game", "combat-s20")]
    meaning = Meaning(model, rulings, Cache(tmp_path))
    assert meaning.state == "warming"
    meaning.warm_up()
    assert meaning.state == "on"
    question = meaning.warm.encoder.encode("we finished with equal totals, who is the champion")
    assert meaning.warm.vectors.overall(question).argmax() == 1
    assert meaning.warm.vectors.nearest(question, np.array([2, 0, 1])).argmax() == 2


def test_only_new_texts_are_encoded(model):
    encode, totals = model.encoder().encode, []
    known = embed_all(["one", "two"], StoredVectors(), encode, lambda done, total: None)
    again = embed_all(["two", "six"], known, encode, lambda done, total: totals.append(total))
    assert totals == [1]
    assert (again.matrix()[0] == known.matrix()[1]).all()


def test_without_the_model_it_answers_by_words_and_says_so(home, tmp_path):
    offline = {"MKRULES_SEMANTIC": "on", "HF_HUB_OFFLINE": "1", "HF_HUB_CACHE": str(tmp_path)}
    done = subprocess.run(
        [sys.executable, "-m", "mkrules", "ask", "is black mana wild at all"],
        env=os.environ | offline,
        capture_output=True,
        text=True,
        timeout=60,
    )
    assert done.returncode == 0
    assert "Ranked by words alone: the language model could not be fetched" in done.stderr
    assert "Easily Forgotten Rules N7" in done.stdout
