import pytest

from compendium.games import shipped_vectors
from indexer.embedding import Encoder, ModelUnavailableError
from indexer.packed_vectors import unpack
from indexer.vectors import embed_all
from kb.indexes.semantic import texts_of


def test_the_shipped_vectors_are_the_models_and_cover_nearly_every_text(game):
    try:
        encoder = Encoder()
    except ModelUnavailableError:
        pytest.skip("the language model cannot be fetched")
    texts, missing = [text for r in game.rulings.values() for text in texts_of(r)], []

    def encode(text):
        missing.append(text)
        assert len(missing) < len(texts) / 20, "run python -m scripts.embed"
        return encoder.encode(text)

    rows = embed_all(texts, unpack(shipped_vectors(game.slug)), encode, lambda *_: None).matrix()
    for place in range(0, len(texts), 500):
        assert rows[place] @ encoder.encode(texts[place]) > 0.98, texts[place]
