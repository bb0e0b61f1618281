import re
from contextlib import suppress

from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import json

from compendium.errors import InputError
from compendium.files.yaml_files import read_yaml
from compendium.games import built_in_games
from compendium.readers.generic.prose import read_prose
from compendium.readers.qa.layout import Layout
from compendium.readers.qa.reader import parse, read_compendium
from compendium.reading import read_document, text_of

LAYOUT = read_yaml(built_in_games()["mage-knight"] / "layout.yaml", Layout)
OPENINGS = [
    "",
    "# ",
    "## ",
    "### ",
    "- ",
    " - ",
    "1. ",
    "Q: ",
    "A: ",
    "S1:—",
    "*Q2:—*",
    "A2: ",
    "**",
    "■ ",
]
ENDINGS = ["", ".", "?", ":", "**", "*—x", " – y", "\t1", " (entry S1)", " [z]", "\n", " $1 + 1$"]
LANDMARKS = [
    "Spell Cards",
    "Overview",
    "## Card clarifications",
    "Cross References: Glow S1.",
    "===",
]

shapes = st.one_of(
    st.tuples(*map(st.sampled_from, (OPENINGS, ENDINGS))), st.sampled_from(LANDMARKS)
)


def marked_lines(parts):
    """Each line gets a word of its own, so that a lost line can be told."""
    letters = "abcdefghijklmnopqrstuvwxyz"
    return "\n".join(
        part if isinstance(part, str) else f"{part[0]}Word{letters[place]}{part[1]}"
        for place, part in enumerate(parts)
    )


documents = st.lists(shapes, max_size=26).map(marked_lines)


def marks(text):
    return set(re.findall(r"word[a-z]", text.lower()))


@settings(max_examples=400)
@given(documents)
def test_the_prose_reader_drops_no_text(text):
    found = read_prose(text)
    assert not found.items or marks(text) <= marks(repr(found))


@settings(max_examples=400)
@given(documents)
def test_the_compendium_reader_drops_no_text(text):
    document = read_compendium(parse(f"Clarifications by Mechanic\n{text}", LAYOUT))
    assert marks(text) <= marks(json.encode(document).decode())


@settings(max_examples=200)
@given(
    st.one_of(
        st.binary(),
        st.text().map(str.encode),
        st.text("[]{}:,-&*!?|>'\"qa1 \n").map(lambda text: f"- q: {text}".encode()),
        st.binary().map(b"%PDF-1.4".__add__),
        documents.map(str.encode),
    )
)
def test_any_file_is_read_or_refused(data):
    with suppress(InputError):
        ids = [ruling.id for ruling in read_document(text_of(data), "mage-knight").rulings]
        assert len(set(ids)) == len(ids) > 0
