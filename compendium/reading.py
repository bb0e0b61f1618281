"""Recognise a file by its content, and hand it to the reader of its format."""

from compendium.decoding import decode
from compendium.errors import InputError
from compendium.games import built_in_games
from compendium.linking import link
from compendium.qa.corrections import Corrections, correct
from compendium.qa.layout import Layout
from compendium.qa.reader import has_entries, parse, read_compendium
from compendium.records import Document
from compendium.yaml_files import read_yaml


def read_document(data: bytes, game: str) -> Document:
    text = decode(data)
    if folder := built_in_games().get(game):
        outline = parse(text, read_yaml(folder / "layout.yaml", Layout))
        if has_entries(outline):
            corrections = read_yaml(folder / "corrections.yaml", Corrections)
            return link(correct(read_compendium(outline), corrections))
    raise InputError(
        "The file is not recognised: it has no sections of numbered entries such as “S1:—”."
    )
