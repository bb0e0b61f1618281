"""Work out the vectors that ship with the built-in edition.

Usage: python -m scripts.embed

A text that they lack is embedded at a user's first start, so this is needed only after many edits.
"""

from compendium.built_in.loading import filed_rulings
from compendium.games import DEFAULT_GAME, built_in_games, shipped_vectors
from indexer.embedding import Encoder
from indexer.packed_vectors import pack, unpack
from indexer.vectors import StoredVectors, embed_all
from kb.indexes.semantic import texts_of

if __name__ == "__main__":
    path = shipped_vectors(DEFAULT_GAME)
    assert path is not None
    rulings = filed_rulings(built_in_games()[DEFAULT_GAME])
    texts = [text for _, ruling in rulings for text in texts_of(ruling)]
    known = unpack(path) if path.exists() else StoredVectors()
    pack(embed_all(texts, known, Encoder().encode, lambda done, total: None), path)
